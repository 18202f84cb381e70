static const char *fragment =
    "#version 330\n"
    "uniform vec4 base;\n"
//                ^ @base
    "out vec4 color;\n"
    "// Twice as bright.\nfloat gain(float x) { return x * 2.0; }\n"
    "void main() {\n"
    "    vec3 tint = base.zyx;\n"
//                   ^ definition: @base
    "    float spare = base.x * 2.0; // glslflow-ignore unused-variable\n"
    "    color.rg = tint.xy * gain("   "base.w);\n"
//                  ^ hover: Copy of `base.zyx`
//                  ^ fix "Apply copy propagation": color.rg = base.zy * gain("   "base.w);\n"
//                            ^ hover: Twice as bright.
//                                           ^ completion: w
    "}\n"
    "void rest() {\n"
    "    color.ba = bse.xy;\n"
//                  ^ finding: unknown-name
//                  ^ fix "Change to `base`": color.ba = base.xy;
    "}\n";
