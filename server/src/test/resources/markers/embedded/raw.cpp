const char *usage = R"(void is not a shader; see main() for more)";
auto fragment = R"glsl(#version 330
out vec4 result;
void main() { result = vec3(1.0); }
//                     ^ finding: type-mismatch
)glsl";
void assemble() {
    std::string head = "#version 330\nvoid main() {\n";
    head += "}\n";
}
