#version 450
struct Ray { float reach; vec3
//                 ^ token = property declaration
//                        ^ finding: syntax
