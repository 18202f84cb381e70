#version 460
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_structured_descriptor_heap : require
#extension GL_EXT_float_e2m1 : require
layout(buffer_type) buffer First { float value; };
layout(buffer_type) buffer Second { float value; };
layout(heap_offset = 256) resourceheap Heap {
    First first;
    Second second;
    layout(rgba32f) image2D images[2];
} heap;
void main() {
    heap.first.value = heap.second.value + float(1.0fe2m1);
    heap.first.value = heap.third;
//                          ^ finding "no field `third`": unknown-field
}
