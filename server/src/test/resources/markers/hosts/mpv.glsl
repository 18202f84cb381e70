//!PARAM gain
//!TYPE float
1.0

//!HOOK MAIN
//!BIND HOOKED
vec4 hook() { return HOOKED_tex(HOOKED_pos) * gain; }
//                                            ^ hover: uniform float gain
//                              ^ hover: vec2 HOOKED_pos

//!HOOK MAIN
//!BIND EDGES
vec4 hook() { return EDGES_texOff(1) * EDGES_pt.z; }
//                                              ^ finding: invalid-swizzle
