vec2 isf_start = isf_FragNormCoord = vv_FragNormCoord = gl_FragCoord.xy / RENDERSIZE;
