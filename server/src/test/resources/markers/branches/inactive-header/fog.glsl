float fog(float depth) {
    return exp(-depth * density) * densty;
//                      ^ hover: uniform float density
//                                 ^ finding "(with `FOG`)": inactive-code
}
