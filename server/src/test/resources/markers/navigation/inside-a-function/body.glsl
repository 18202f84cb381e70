float shade = PICK(material.albedo, 3);
//                 ^ definition = @material
//                 ^ hover: Material material
//                          ^ completion = albedo
//    ^ @shade
#ifdef DIM
shade *= 0.5;
//< @dim
#endif
color = shade;
//         ^ completion: shade
//      ^ @read
//      ^ references = @shade, @dim, @read
