precision highp float;
precision highp int;
precision mediump sampler3D;
#ifndef HW_PERFORMANCE
// 1 on a desktop, and 0 on a phone or a tablet.
#define HW_PERFORMANCE 0
#endif
