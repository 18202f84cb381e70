@vs vs
// < finding "sokol-shdc": other-language
in vec4 position;
void main() { gl_Position = position; }
@end
@fs fs
out vec4 color;
void main() { color = vec4(1.0); }
@end
@program plain vs fs
