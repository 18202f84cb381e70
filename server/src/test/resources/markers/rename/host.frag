#version 450
struct Lamp { float power; };
//     ^ rename "Light": confirm: The host program
//                  ^ rename "watts": confirm: The host program
layout(binding = 0) uniform Scene { Lamp lamps[2]; } scene;
//                          ^ rename "World": confirm: The host program
//                                                   ^ not rename "world": confirm
layout(location = 0) out float color;
#define DIMMED (level * 0.5)
float first() { float level = 1.0; return DIMMED; }
//                    ^ rename "gain": confirm: A macro or a header names `level` in several functions
//                    ^ rename "gain": float second() { float gain = 2.0;
float second() { float level = 2.0; return DIMMED; }
void main() { color = scene.lamps[0].power + first() + second(); }
