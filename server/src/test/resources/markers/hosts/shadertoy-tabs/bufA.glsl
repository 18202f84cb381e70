PASS {
    color = vec4(ball(vec3(pixel, 1)), onlyForBuffer(), pixel * 2);
//                                                      ^ finding: type-mismatch
}
