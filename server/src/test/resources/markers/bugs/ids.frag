#version 450
layout(location = 0) in float material;
layout(location = 1) flat in float flatMaterial;
layout(location = 2) in vec3 place;
layout(location = 3) in Surface { float layer; flat float flatLayer; } surface;
layout(binding = 0) uniform Block { vec4 palette[8]; float picked; };
layout(location = 0) out vec4 color;

float copied() {
    float id = material;
    return float(6.0 != id) + float(flatMaterial == 6.0) + float(material == 0.0);
//                      ^ warning "may miss `6.0`": interpolated-id
//                      ^ fix "Replace with `floor(id + 0.5)` (changes": 6.0 != floor(id + 0.5)
}

float switched() {
    switch (int(material)) { case 1: return 1.0; }
//              ^ warning "cut down": interpolated-id
    switch (int(round(surface.layer))) { case 1: return 2.0; }
    return 0.0;
}

vec4 indexed() {
    int layer = int(surface.layer);
//                  ^ warning: interpolated-id
    return palette[layer] + palette[int(surface.flatLayer)] + palette[int(material + 0.5)] + palette[int(place.x)];
}

float selected() {
    return float(place.z == picked) + float(abs(material - picked) < 0.5);
//               ^ warning: interpolated-id
}

void main() { color = indexed() * (copied() + switched() + selected()); }
