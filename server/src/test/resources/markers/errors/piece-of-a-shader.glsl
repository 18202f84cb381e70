// With no version and no entry point, a host may supply the rest. Only what nothing could cure is reported.
layout(location = SLOT) in HostType given;
vec3 lit = hostLight(given.normal) * gl_HostBuiltIn;
lit *= 2;
vec3 shade(vec2 uv) {
    return hostColor(uv.z);
//                      ^ finding "no component `z`": invalid-swizzle
}
