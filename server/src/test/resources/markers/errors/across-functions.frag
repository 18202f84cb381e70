#version 130
float weights[];
float even(float x);
float odd(float x) { return even(x); }
float even(float x) { return odd(x) + weights[3]; }
//                           ^ finding "`odd` calls itself through `even`": recursion
float weights[2];
//    ^ finding "already indexed with 3": index-out-of-bounds
out vec4 color;
void legacy() { gl_FragColor = color; }
invariant color;
//        ^ finding "before it is used": invalid-redeclaration
void main() {
    color = vec4(odd(1.0));
//  ^ finding "both `gl_FragColor` and `color`": conflicting-outputs
}
