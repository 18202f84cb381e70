#define DIMMED (target * 0.5)
#define DIMMER (DIMMED * 0.5)
