layout(local_size_x = 64) in;
void main() {
    for (uint j = 0u; j < 4u; j++) {
        if (gl_LocalInvocationID.x > 3u) HOST_STORE(j);
        for (uint i = gl_LocalInvocationID.x; i < 256u; i += 64u) HOST_STORE(j);
        barrier();
    }
}
