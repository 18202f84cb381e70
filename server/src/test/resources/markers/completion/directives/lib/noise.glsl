#define OCTAVES 4
