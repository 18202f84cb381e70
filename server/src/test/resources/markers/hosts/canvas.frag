#ifdef GL_ES
precision highp float;
#endif
uniform vec2 u_resolution;
uniform sampler2D u_buffer0;
void main() {
    vec2 st = gl_FragCoord.xy / u_resolution;
#ifdef BUFFER_0
    gl_FragColor = vec4(st * 2, st);
//                      ^ finding "(in WebGL 1)": type-mismatch
#else
    gl_FragColor = texture2D(u_buffer0, st) + u_mouse.x;
//                                            ^ finding "(in WebGL 1)": unknown-name
    gl_FragColor.x = st.z;
//                      ^ finding: invalid-swizzle
#endif
}
