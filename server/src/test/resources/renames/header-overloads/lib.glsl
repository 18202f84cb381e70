float target(float x) { return x; }
vec2 target(vec2 x) { return x; } // stays if compiled
