#version 330
struct Light { vec3 color; float range; float range; };
//                                            ^ finding "`range` is already declared": redefinition
uniform Light light;
uniform Light light;
//            ^ finding "`light` is declared here": redefinition
uniform float gl_Mine;
//            ^ finding "reserved": reserved-name
uniform Material material;
//      ^ finding "no type `Material`": unknown-name
out vec4 color;
float twice(float x);
int twice(float x) { return 2; }
//  ^ finding "another return type": redefinition
void split(float x);
void split(out float x) { x = 0.0; }
//   ^ finding "the qualifiers of parameter 1": redefinition
void once() {}
void once() {}
//   ^ finding "already has a body": redefinition
void main(int x) {}
//   ^ finding "void main()": invalid-main
void main() {}
void use(float x) {
    float x;
//        ^ finding "`x` is already declared": redefinition
    color = vec4(lihgt.color, lihgt.range * material.gloss);
//               ^ finding "`lihgt` is not declared": unknown-name
    color.rgb = light.colour;
//                    ^ finding "`Light` has no field `colour`": unknown-field
    color = shade(color) * 2.0;
//          ^ finding "no function `shade`": unknown-name
    color = gl_FragColour;
//          ^ finding "no built-in": unknown-name
    color = Light;
//          ^ finding "a type, not a variable": misused-name
    color();
//  ^ finding "a variable, not a function": misused-name
    color.x = float(gl_VertexID);
//                  ^ finding "fragment shaders do not have `gl_VertexID`": unavailable
    color.x = fma(1.0, 2.0, 3.0);
//            ^ finding "use `#version 400` or `#extension GL_ARB_gpu_shader5`": unavailable
    for (int i = 0; i < 2; i++) { int i; }
//                                    ^ finding "`i` is already declared": redefinition
}
