//#define FOAM
#ifdef FRAGMENT_SHADER
void main() {
    gl_FragData[0] = vec4(1.0);
    #ifdef WATER
        gl_FragData[0] *= depth + murk;
//                                ^ finding "this shader compiles that line": unknown-name
        #ifdef FOAM
            gl_FragData[0] += foam;
//                            ^ finding "FOAM": inactive-code
        #endif
    #endif
    #ifdef NOT_AN_OPTION
        gl_FragData[0] += neverCompiled;
    #endif
}
#endif
#ifdef VERTEX_SHADER
void main() {
    gl_Position = ftransform() + sway;
//                               ^ finding: unknown-name
}
#endif
