#version 450
layout(location = 0) out vec4 color;
struct Light { vec3 tint; };
//     ^ @light
//                  ^ @tint
uniform Light lights[2];
#define TWICE(x) (2.0 * (x))
//      ^ @twice
//            ^ @x
//                       ^ @x-used
//                       ^ definition = @x
//            ^ references = @x, @x-used
#define FIRST lights[0]
//            ^ @in-macro
//            ^ type definition = @light

float glow(float x);
//    ^ @prototype
//    ^ definition = @glow
vec3 glow(vec3 x) { return x; }
//   ^ @overload

float glow(float x) {
//    ^ @glow
//    ^ callers = main x2
    return x * x;
}

void main() {
//   ^ callees = glow x2, glow x1
    float level = glow(1.0);
//        ^ @level
//                ^ @call
//                ^ definition = @glow
//                ^ declaration = @prototype
//                ^ references = @prototype, @glow, @call, @second-call
    level += TWICE(level);
//  ^ @sum
//                 ^ @argument
//           ^ definition = @twice
//  ^ highlights = @level write, @sum write, @argument read, @last read
    {
        float level = 0.5;
//            ^ @inner
        color.a = level;
//                ^ definition = @inner
    }
    color.rgb = glow(FIRST.tint) * glow(level);
//              ^ definition = @overload
//                                 ^ @second-call
//                         ^ definition = @tint
//                                      ^ @last
//        ^ no definition
}
//< outline = color, Light {tint}, lights, TWICE, FIRST, glow, glow, glow, main
