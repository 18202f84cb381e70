#version 330
uniform float target; // stays
void main() {}
