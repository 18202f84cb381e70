#version 330
// A host may define QUALITY, but no macro gives a built-in another overload.
uniform sampler2D image;
out vec4 color;
void main() {
#if QUALITY > 1
    color = textureLod(image, vec2(0), 1.0);
#endif
    color = textureLod(image, true, 0.0);
//          ^ finding "no overload of `textureLod`": no-matching-overload
}
