// Defined by glslCanvas, and not by glslViewer.
#define PLATFORM_WEBGL
