#define NO_UNROLL + min(0, iFrame)
#define PASS void mainImage(out vec4 color, vec2 pixel)
float ball(vec3 p) { return length(p) - iTime; }
//    ^ @ball
//                                      ^ hover: uniform float iTime
float onlyForBuffer() { return fromNowhere; }
//                             ^ finding: unknown-name
