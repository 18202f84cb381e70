// The vertex's position in the object's space.
in vec3 position;
// The vertex's normal in the object's space.
in vec3 normal;
// The vertex's first texture coordinates.
in vec2 uv;
// The vertex's tangent and its handedness, under `USE_TANGENT`.
in vec4 tangent;
// This instance's transform, under `USE_INSTANCING`.
in mat4 instanceMatrix;
// This instance's color, under `USE_INSTANCING_COLOR`.
in vec3 instanceColor;
// The four bones that move the vertex, under `USE_SKINNING`.
in vec4 skinIndex;
// The weights of those bones, under `USE_SKINNING`.
in vec4 skinWeight;
