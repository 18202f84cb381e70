void mainImage(out vec4 color, in vec2 pixel) {
    color = vec4(0.0);
    for (int i = 0; i < 4 NO_UNROLL; i++) color += ball(vec3(pixel, i));
//                                                 ^ definition: @ball
//                                                 ^ rename "sphere": sphere(vec3(pixel, 1))
    color += ball(pixel);
//                ^ finding: no-matching-overload
}
float ball(vec3 q) { return q.x; }
//    ^ finding: redefinition
