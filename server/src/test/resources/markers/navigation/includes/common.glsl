#pragma once
float fade(float x) {
//    ^ @fade
//    ^ references = @in-a, @in-b, @fade
//    ^ callers = main x1, main x1
//    ^ symbols "fad" = fade, fadeOut
    return x * time;
//             ^ @time-in-header
}
