struct force { float strength; };

// Pulls everything down.
force gravity;

float total() {
    float sum = 0.0;
    // Four taps.
    for (int i = 0; i < 4; i++) sum += gravity.strength;
//                  ^ not hover: Four taps
//                                     ^ hover: Pulls everything down.
    return sum;
}
