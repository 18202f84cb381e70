albedo = mix(albedo, vec3(1.0), cover);
//                              ^ hover: float cover
//                                 ^ completion: cover
#ifdef DEEP
albedo = albedo.xy;
//       ^ finding "(with `SNOW` and `DEEP`)": inactive-code
#endif
