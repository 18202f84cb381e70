float luma(vec3 c) { return c.g * strength; }
//                                ^ finding: unknown-name
