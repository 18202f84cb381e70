#version 460
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_structured_descriptor_heap : require
#extension GL_EXT_buffer_reference : require
resourceheap Heap {
    layout(buffer_reference, std430) buffer { uint count; } counter;
} heap;
layout(binding = 0) buffer Result { uint result; };
void main() { result = heap.counter.count; }
