#version 450
layout(local_size_x = 1) in;
buffer Nameless { float first[]; float last[]; };
buffer Named { float head[]; float tail[]; } named;
float weights[];
uniform int i;
void main() {
    last[i] = first[2] + named.tail[i] + last.length() + named.tail.length();
    last[0] = first[i];
//                  ^ finding "an index that is not constant needs an array whose size is declared": unsized-array
    last[1] = named.head[i];
//                       ^ finding "an index that is not constant needs an array whose size is declared": unsized-array
    last[2] = named.head.length();
//                       ^ finding "`length()` needs an array whose size is declared": unsized-array
    last[3] = weights.length();
//                    ^ finding "`length()` needs an array whose size is declared": unsized-array
}
