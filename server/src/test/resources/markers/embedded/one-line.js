const fs = '#version 300 es\n#define ON 1\n#if ON\nout vec4 o;\n#endif\nvoid main() { o = vec4(1.0); }';
//                                                     ^ finding: missing-precision
//                                                     ^ fix "Add `precision": #version 300 es\nprecision mediump float;\n#define ON
//                                                                                    ^ hover: out vec4 o
