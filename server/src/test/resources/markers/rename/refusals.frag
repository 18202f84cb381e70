#version 450
layout(location = 0) out vec4 color;
uniform float gain;
//            ^ rename "boost": confirm: The host program may refer to `gain`
//            ^ rename "outer": refused: `outer` is already declared
struct Pair { float left; float right; };
//                  ^ rename "right": refused: `right` is already a member
//                  ^ rename "gain": return pair.gain + pair.right
//     ^ rename "Two": float sum(Two pair)
#define LIMIT 4.0
//      ^ rename "left": refused
//      ^ rename "MOST": min(outer, MOST)
#define GET(name) name##Value
#define BOTH(name) (name + name##Value)
#define SCALED(by) (gain * by)
//             ^ rename "gain": refused: `gain` is already used in the macro
//             ^ rename "factor": #define SCALED(factor) (gain * factor)
//                  ^ rename "by": refused
float sum(Pair pair) { return pair.left + pair.right; }
float pick(float used, float spare) { return used; }
//                           ^ rename "used": refused

void main() {
//   ^ rename "start": refused: `main` is the shader's entry point
    float outer = sin(gl_FragCoord.x);
//                ^ rename "sine": refused: `sin` is built in
//        ^ rename "2x": refused: `2x` is not an identifier
//        ^ rename "vec3": refused: `vec3` is a keyword
//        ^ rename "gl_x": refused: `gl_x` is reserved
//        ^ rename "mix": refused: `mix` would hide the built-in
//        ^ rename "LIMIT": refused: `LIMIT` is a macro
//        ^ rename "gain": refused: `gain` is already declared
//        ^ rename "inner": refused: `inner` is already
//        ^ rename "wave": float wave = sin
//        ^ not rename "wave": confirm
    {
        float inner = 2.0;
//            ^ rename "outer": refused: `outer` is already declared
//            ^ rename "beside": float beside = 2.0
        color.x = inner;
    }
    {
        float beside = 3.0, besideValue = 1.0;
//            ^ rename "next": refused: a macro pastes `beside` into `besideValue`
//                          ^ rename "next": refused: `besideValue` is pasted together
        color.y = BOTH(beside) + GET(beside);
    }
    color.z = min(outer, LIMIT) + SCALED(sum(Pair(1.0, pick(2.0, 3.0))));
}
