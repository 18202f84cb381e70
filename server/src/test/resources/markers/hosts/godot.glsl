shader_type canvas_item;
// < finding "Godot": other-language
uniform vec4 tint : source_color = vec4(1.0);
void fragment() { COLOR = tint; }
