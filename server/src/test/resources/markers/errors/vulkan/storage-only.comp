#version 450
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_8bit_storage : require
struct Packed { f16vec2 uv; uint8_t id; };
layout(binding = 0) buffer Data { f16vec4 color; int16_t count; uint8_t bytes[4]; Packed a, b; };
shared int16_t total;
//             ^ finding "variables outside blocks that hold 16-bit integers": unavailable
float widen(float16_t h) { return 1.0; }
//                    ^ finding "parameters that hold 16-bit floats": unavailable
void stored() {
    color = f16vec4(vec4(color) * 2.0);
    color.x = color.y;
    count = int16_t(int(count) + 1);
    bytes[0] = uint8_t(uint(bytes[1]));
    a.uv = b.uv;
}
void local() { uint8_t copy; }
//                     ^ finding "variables outside blocks that hold 8-bit integers": unavailable
void negated() { count = -count; }
//                       ^ finding "arithmetic on 16-bit integers": unavailable
void compounded() { color += color; }
//                        ^ finding "arithmetic on 16-bit floats": nonconforming
void swizzled() { a.uv = color.xy; }
//                             ^ finding "swizzles of 16-bit floats": unavailable
void indexed() { color[1] = color.x; }
//                     ^ finding "indices into vectors of 16-bit floats": unavailable
void called() { count = abs(count); }
//                      ^ finding "built-in functions of 16-bit integers": unavailable
void assembled() { a.uv = f16vec2(1.0, 2.0); }
//                        ^ finding "constructors that put together 16-bit floats": unavailable
void copied() { a = b; }
//              ^ finding "copies of arrays and structs that hold 16-bit floats": unavailable
void main() {}
