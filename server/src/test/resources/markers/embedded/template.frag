#version 330
uniform vec4 tints[{{ count }}];
out vec4 color;
void main() {
    float spare = 0.5;
    {% if fog %}
    color = tints[0] * $strength;
    {% endif %}
}
void rest() { color = vec3(1.0); }
//                    ^ finding: type-mismatch
