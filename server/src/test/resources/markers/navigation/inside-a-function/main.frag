#version 450
struct Material { int albedo; };
layout(location = 0) out float color;
#define PICK(first, second) (second + first * 2)
void main() {
    Material material = Material(1);
//           ^ @material
//           ^ rename "surface": float shade = PICK(surface.albedo
#include "body.glsl"
}
