#version 450
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Node { int value; int rest[]; };
layout(push_constant) uniform Roots { Node left, right; };
layout(location = 0) out Node passed;
//                            ^ finding "an output cannot be of type `Node`": invalid-type
void main() {
    const Node first = left;
//             ^ finding "a constant cannot be of type `Node`": invalid-type
    if (left == right) {
//      ^ finding "`==` cannot be applied to `Node` and `Node`": type-mismatch
        left.value = left.rest.length();
//                             ^ finding "`length()` needs an array whose size is declared": unsized-array
    }
    right.value = left.rest[left.value];
}
