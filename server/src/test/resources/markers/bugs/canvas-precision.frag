#ifdef GL_ES
precision mediump float;
#endif
uniform float u_time;
void main() { gl_FragColor = vec4(fract(sin(u_time) * 43758.5453)); }
//                                ^ warning: low-precision
