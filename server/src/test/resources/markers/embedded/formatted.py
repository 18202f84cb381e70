program = context.program(fragment_shader=f"""
    #version 330
    uniform vec4 base;
    out vec4 result;
    void main() {{
        vec4 copy = base;
        result = copy.wzyx;
//               ^ hover: Copy of `base`
    }}
    void rest() {{
        result.y = vec2(1.0);
//                 ^ finding: type-mismatch
    }}
""")
