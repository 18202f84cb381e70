void mainImage(out vec4 color, in vec2 place) {
    color = vec4(faceforward(place, place, place), 0.0, 1.0);
//                 ^ completion: faceforward, false
//                 ^ not completion: cubeFaceIndexAMD, gl_HitKindFrontFacingTriangleEXT
}
