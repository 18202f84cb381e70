float level;

float forOtherIncluders() { return 2.0; }
//    ^ no finding

float shade(float x, float spare) {
    // Another includer's peek() may read the level.
    level = x;
    float y = x * 2.0;
//        ^ finding: dead-assignment
    y = peek();
    level = y;
    return y;
}
