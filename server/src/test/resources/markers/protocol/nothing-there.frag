#version 450
// A comment names nothing.
//   ^ no hover
//   ^ no definition
//   ^ no completion
//   ^ no rename "other"
void main() {}
