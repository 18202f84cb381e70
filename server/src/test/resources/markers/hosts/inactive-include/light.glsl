uniform vec4 sun;
