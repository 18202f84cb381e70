#define attribute in
#define varying out
#define texture2D texture
