#version 450
/* A comment
//< fold: of two lines
   of two lines. */
// region Helpers
//< fold: endregion
float pick(bool first) {
//< fold: return 2.0;
#ifdef FAST
//< fold: if (true) {
    if (true) {
#else
    if (first) {
//  ^ fold: return 1.0;
#endif
        first = !first;
        return 1.0;
    }
    return 2.0;
}
// endregion
void main() {}
//< no fold
