        shade += depth;
//      ^ definition = @shade
//               ^ definition = @depth
    }
    color = vec4(shade);
//  ^ definition = @color
}
float twice(float part) { return part * 2.0; }
//                ^ @part
//                               ^ definition = @part
