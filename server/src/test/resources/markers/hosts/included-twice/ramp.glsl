const float TOP = 1.0;
float ramp(float t) { return min(t, TOP); }
//    ^ no finding
