#version 330
uniform float time;
in vec2 uv;
//      ^ @in
//      ^ definition = @out
in vec4 normal;
//      ^ finding "`vec3` in blur.vert": stage-mismatch
flat in float depth;
//            ^ finding "is flat here, but smooth": stage-mismatch
in float forgotten;
//       ^ finding "never written": stage-mismatch
in float missing;
//       ^ finding "not an output of blur.vert": stage-mismatch
in float unread;
in Extra { float fog; };
out vec4 color;
void main() {
    color = vec4(uv, time, fog) * normal * depth * forgotten * missing;
//               ^ @read
//               ^ definition = @in, @out
//               ^ references = @in, @read, @out, @written
}
