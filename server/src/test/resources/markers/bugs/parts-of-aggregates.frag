#version 450
struct Ray { float reach; int bounces; vec2 slope; };
uniform Ray near, far;
uniform bool isNear;
uniform int limit;
in vec2 uv;
out vec4 color;

Ray aimed() {
    Ray ray;
    ray.slope = uv;
    return ray;
}

void main() {
    float steps[3] = float[](1.0, 2.0, uv.x), jumps[3] = float[](uv.y, 4.0, 8.0);
    color.x = sqrt((isNear ? near : far).slope.y);
    //        ^ no finding
    color.yz = sqrt(vec2((isNear ? steps : jumps)[2], 1.0));
    //         ^ no finding
    color.x += aimed().reach;
    //         ^ finding "`aimed().reach` may be read": uninitialized-read

    Ray ray = near;
    float last;
    for (; ray.bounces <= limit; ray.bounces++) {
        last = ray.reach;
    }
    color.w = last;
    //        ^ finding: uninitialized-read
}
