#version 100
struct Holder { float values[2]; };
Holder make() { Holder made; made.values[0] = 1.0; return made; }
// < finding "arrays as values": unavailable
void main() { gl_Position = vec4(1.0); }
