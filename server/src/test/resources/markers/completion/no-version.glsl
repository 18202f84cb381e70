float face(vec3 way) {
    return cubeFaceIndexAMD(faceforward(way, way, way));
//              ^ completion: cubeFaceIndexAMD
//                            ^ not completion: cubeFaceIndexAMD, gl_HitKindFrontFacingTriangleEXT
}
