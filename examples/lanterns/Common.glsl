const int LANTERNS = 28;

// Three numbers from 0 to 1 that look random, and are the same on every GPU.
vec3 hash(int seed) {
    uvec3 bits = uint(seed + 1) * uvec3(0x9e3779b9u, 0x85ebca6bu, 0xc2b2ae35u);
    bits = (bits ^ (bits >> 15)) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> 12)) * 0x297a2d39u;
    return vec3(bits >> 8) / 16777216.0;
}

// How far along a ray a sphere is, or a negative number if the ray misses it.
float hitSphere(vec3 origin, vec3 direction, vec3 centre, float radius) {
    vec3 offset = origin - centre;
    float along = dot(offset, direction);
    float inside = along * along - dot(offset, offset) + radius * radius;
    return inside < 0.0 ? -1.0 : -along - sqrt(inside);
}

// Brings any brightness into the range of a screen.
vec3 toneMap(vec3 light) {
    return sqrt(1.0 - exp(-max(light, 0.0)));
}
