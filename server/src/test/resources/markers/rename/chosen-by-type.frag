#version 450
layout(location = 0) out float color;
struct Lamp { float power; };
//                  ^ rename "watts": struct Sun { float watts; };
//                  ^ rename "watts": struct Engine { float power; };
struct Sun { float power; };
struct Engine { float power; };
#ifdef INDOORS
#define Light Lamp
#define SEED 1
#else
#define Light Sun
#define SEED 1.0
#endif
float noise(int seed) { return 0.25; }
//    ^ rename "hash": float hash(float seed)
//    ^ rename "hash": float noise(vec2 seed)
float noise(float seed) { return 0.5; }
float noise(vec2 seed) { return 0.75; }
void main() {
    Light light = Light(1.0);
    color = light.power;
    color += noise(SEED);
    color += Engine(2.0).power;
    color += noise(vec2(1.0));
}
