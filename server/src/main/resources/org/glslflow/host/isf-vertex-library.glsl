void isf_vertShaderInit() {
    gl_Position = gl_Vertex;
    isf_FragNormCoord = vv_FragNormCoord = gl_MultiTexCoord0.xy;
}
