#version 430
layout(local_size_x = GROUP_X) in;
//                    ^ finding: unknown-name
void main() {}
