// Defined when the front end passes each `#pragma parameter` as a uniform.
#define PARAMETER_UNIFORM
