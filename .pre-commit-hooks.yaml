# The first run builds glslflow, which needs a JDK (17 or later) and Maven.
- id: glslflow-check
  name: glslflow check
  description: Reports errors and bugs in shaders.
  entry: glslflow check
  language: script
  files: &shaders \.(glsl|vert|frag|geom|tesc|tese|comp|mesh|task|rgen|rint|rahit|rchit|rmiss|rcall|vsh|fsh|gsh)$
  require_serial: true

- id: glslflow-format
  name: glslflow format
  description: Formats shaders.
  entry: glslflow format
  language: script
  files: *shaders
  require_serial: true
