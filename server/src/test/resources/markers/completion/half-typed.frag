#version 450
struct Ray { vec3 origin; float reach; };

float member(Ray ray) {
    float near = ray.reach;
    near += ray.
//              ^ completion: reach, origin
//             ^ finding: syntax
}

float name(float height) {
    vec2 fresh = vec2(height); height += fr
//                                         ^ completion: fresh, fract
//                                       ^ finding: syntax
    return height;
}

float call(vec3 tone) {
    return mix(tone, normalize(tone), 
//                                    ^ signature: vec3 mix(vec3 x, vec3 y, [
//                                    ^ completion: tone
//                             ^ hover: vec3 tone
//                             ^ definition = half-typed.frag:18:17
//                                  ^ finding: syntax
}

void main() {}
