/*{ "INPUTS": [{"NAME": "inputImage", "TYPE": "image"}, {"NAME": "center", "TYPE": "point2D", "LABEL": "Where to zoom"}] }*/
void main() {
    gl_FragColor = IMG_NORM_PIXEL(inputImage, isf_FragNormCoord - center);
//                                                                ^ hover: uniform vec2 center
//                                                                ^ hover: Where to zoom
}
