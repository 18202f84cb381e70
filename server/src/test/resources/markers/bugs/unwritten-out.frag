#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

void unnamed(out float) {}
void never(float x, out float unset) { color = vec4(x); }
//                            ^ finding "is never set": unwritten-out

float nearest(float x, out float weight) {
//                               ^ finding "read here": unwritten-out
//                               ^ fix "Initialize `weight`": { weight = 0.0; if (x < 0.0)
    if (x < 0.0) return x;
    weight = 1.0 / (1.0 + x);
    return x * x;
}

float forwarded(out float weight) { return nearest(uv.y, weight); }

bool hit(float x, out float t) {
    if (x < 0.0) return false;
    t = x;
    return true;
}

bool untested(float x, out float t) {
//                               ^ finding: unwritten-out
    if (x < 0.0) return false;
    t = x;
    return true;
}

void flagged(float x, out bool ok, out float t) {
    ok = x > 0.0;
    if (ok) t = x;
}

void optional(bool wanted, out float t) {
    if (wanted) t = uv.x;
}

float callers() {
    float a, b, c, d, e, f, ignored;
    bool ok;
    float sum = nearest(uv.x, a) + forwarded(b);
    sum += a + b;
    if (hit(uv.x, c)) sum += c;
    untested(uv.x, d);
    flagged(uv.y, ok, e);
    optional(true, f);
    optional(false, ignored);
    return sum + d + (ok ? e : 0.0) + f;
}

void main() { color = vec4(callers()); }
