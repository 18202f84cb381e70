// From the object's space to the world's.
uniform mat4 modelMatrix;
// From the object's space to the camera's.
uniform mat4 modelViewMatrix;
// From the camera's space to clip space.
uniform mat4 projectionMatrix;
// Takes normals from the object's space to the camera's.
uniform mat3 normalMatrix;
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
// Further texture coordinates, under `USE_UV1` and its like.
in vec2 uv1, uv2, uv3;
// The morph weights of each instance, under `USE_INSTANCING_MORPH`.
uniform sampler2D morphTexture;
