# The first run builds glslflow, which needs a JDK (17 or later) and Maven.
- id: glslflow-check
  name: glslflow check
  description: Reports errors and bugs in shaders.
  entry: glslflow check --filter
  language: script
  files: &shaders (?i)\.(glsl\w*|essl|vert|frag|geom?|tes[ce]?|tcs|comp|mesh|task|r(gen|int|ahit|chit|miss|call)|[vfgc]sh?|[vf]p|[vfg]?shader|slang|hook|inc)$
  require_serial: true

- id: glslflow-format
  name: glslflow format
  description: Formats shaders.
  entry: glslflow format --filter
  language: script
  files: *shaders
  require_serial: true
