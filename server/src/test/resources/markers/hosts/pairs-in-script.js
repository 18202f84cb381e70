const glow = new Material({
  vs: /* glsl */ `#version 300 es
    out vec2 st;
//           ^ @glow
    void main() { st = vec2(1.0); gl_Position = vec4(1.0); }`,
  fs: /* glsl */ `#version 300 es
    precision highp float;
    in vec2 st;
//          ^ definition: @glow
    out vec4 color;
    void main() { color = st.xyxy; }`,
});
const fog = new Material({
  vs: /* glsl */ `#version 300 es
    out float st;
    void main() { st = 1.0; gl_Position = vec4(1.0); }`,
  fs: /* glsl */ `#version 300 es
    precision highp float;
    in vec4 st;
//          ^ finding "in the stage before": stage-mismatch
    out vec4 color;
    void main() { color = st; }`,
});
const spliced = new Material({
  vs: /* glsl */ `#version 300 es
    ${outputs}
    void main() { gl_Position = vec4(1.0); }`,
  fs: /* glsl */ `#version 300 es
    precision highp float;
    in vec4 tint;
    out vec4 color;
    void main() { color = tint; }`,
});
