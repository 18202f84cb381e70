#ifdef PUDDLES
target *= 0.5;
#endif
