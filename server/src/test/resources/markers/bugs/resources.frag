#version 450
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform sampler2D skins[8];
layout(binding = 1) buffer Mesh { vec4 tint; } meshes[4];
layout(binding = 2) buffer Table { int ids[]; };
layout(binding = 3) uniform texture2D plates[8];
layout(binding = 4) uniform sampler plain;
layout(binding = 5) uniform Block { int chosen; vec4 palette[8]; };
layout(location = 0) in vec2 uv;
layout(location = 1) flat in int skin;
layout(location = 0) out vec4 color;

vec4 fetch(int id) { return texture(skins[id], uv); }
vec4 fetchMarked(int id) { return texture(skins[nonuniformEXT(id)], uv); }

void main() {
    int column = int(gl_FragCoord.x) & 3;
    color = meshes[nonuniformEXT(column)].tint;
    color += meshes[column].tint;
//                  ^ warning "varies with `gl_FragCoord`": nonuniform-index
//                  ^ fix "Replace": color += meshes[nonuniformEXT(column)].tint
    color += texture(skins[ids[column]], uv) + texture(skins[ids[chosen]], uv) + palette[column];
//                         ^ warning: nonuniform-index
    color += texture(sampler2D(plates[column], plain), uv);
//                                    ^ warning: nonuniform-index
    color += texture(nonuniformEXT(sampler2D(plates[column], plain)), uv);
    color += fetch(column) + fetch(chosen) + fetchMarked(column);
//                 ^ warning "the callee": nonuniform-index
    color += texture(skins[skin + 1], uv);
//                         ^ hint "between primitives": nonuniform-index
    nonuniformEXT int marked = column;
    color += texture(skins[marked], uv);
}
