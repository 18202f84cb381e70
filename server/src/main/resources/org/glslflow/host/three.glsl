// From the object's space to the world's.
uniform mat4 modelMatrix;
// From the object's space to the camera's.
uniform mat4 modelViewMatrix;
// From the camera's space to clip space.
uniform mat4 projectionMatrix;
// From the world's space to the camera's.
uniform mat4 viewMatrix;
// Takes normals from the object's space to the camera's.
uniform mat3 normalMatrix;
// The camera's position in the world.
uniform vec3 cameraPosition;
// Whether the camera is orthographic.
uniform bool isOrthographic;
