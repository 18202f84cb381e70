float gain(float a) {
    float t = a;
    TOUCH(a);
    float kept = a;
    return t + kept;
//         ^ no fix "Apply copy propagation:"
//             ^ fix "Apply copy propagation:": return t + a;
}
