  albedo *= albedo.x;
//          ^ hover: vec3 albedo
//             ^ completion: albedo
