float edge(float x) {
#if MODE == SOFT
    float k = x * x;
#endif
#if MODE == HARD
    float k = step(0.5, x);
#endif
    return k;
}
