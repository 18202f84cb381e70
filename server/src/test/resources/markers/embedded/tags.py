SOURCE = """#version 330
{% if fog %}
uniform float density;
{%- endif %}
void main() { gl_Position = vec3(1.0); }
//                          ^ finding: type-mismatch
"""
