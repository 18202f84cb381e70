MASS = 2.0
source = open("shaders/step.comp").read()
for key, value in {"GROUP_X": 8, "GROUP_Y": 4}.items():
    source = source.replace(key, str(value))
program = load(source, f"#define COUNT {count}\n", SPEED=0.5)

ctx.includes["noise"] = "float noise(vec2 p) { return p.x; }"
shader = """
    #version 330
    #include "noise"
//           ^ hint: unresolved-include
    out vec4 color;
    void main() { color = vec4(noise(gl_FragCoord.xy)); }
"""
misspelt = """
    #version 330
    #include "nosie"
//           ^ warning: unresolved-include
    void main() {}
"""
