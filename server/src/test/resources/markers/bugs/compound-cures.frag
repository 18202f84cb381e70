#version 330
out vec4 color;

void main() {
    color = vec4(0.0);
    for (int i = -2; i <= 2; i++) {
        int band = i;
        band %= 5;
//      ^ warning: negative-remainder
//      ^ fix "Replace with": band = (band + 5) % 5;
        color += float(band);
    }
}
