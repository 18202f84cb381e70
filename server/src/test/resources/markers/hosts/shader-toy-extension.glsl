#iChannel0 "self"
#iChannel0::WrapMode "Clamp"
#iChannel7 "file://sky_{}.png"
#iChannel7::Type "CubeMap"
#iUniform float fade = 0.9 in { 0.0, 1.0 }
//              ^ @fade
#iUniform color3 tint = color3(1.0)
#iKeyboard

void main() {
    gl_FragColor = texture2D(iChannel0, gl_FragCoord.xy) * (isKeyDown(Key_A) ? iGlobalTime : fade);
//                                                                                           ^ definition: @fade
//                                                                                           ^ rename "decay": #iUniform float decay = 0.9
    gl_FragColor += textureCube(iChannel7, tint) + iChannelResolution[7].x;
    gl_FragColor.rgb = fade;
//                     ^ finding: type-mismatch
}
