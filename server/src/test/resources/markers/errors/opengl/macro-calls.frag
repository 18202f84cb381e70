#version 330
#define SAT(x) clamp(x, 0.0, 1.0)
in vec3 normal;
out vec4 color;
void unclosed() {
    float d = SAT(dot(normal, vec3(0.0, 1.0, 0.0));
//            ^ finding "this call of the macro `SAT` has no closing `)`": preprocessor
    color = vec4(d) + nope;
//                    ^ finding "`nope` is not declared": unknown-name
}
void miscounted() {
    color.x = SAT(1.0, 2.0);
//            ^ finding "the macro `SAT` takes 1 argument, not 2": preprocessor
    color.y = neither;
//            ^ finding "`neither` is not declared": unknown-name
}
void main() { color = SAT(vec4(normal, 1.0)); }
