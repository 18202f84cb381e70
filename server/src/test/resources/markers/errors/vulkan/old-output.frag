#version 140
void main() { gl_FragColor = vec4(1.0); }
//            ^ finding "`gl_FragColor`": nonconforming
