import {Model} from '@luma.gl/engine';
const fs = /* glsl */ `#version 300 es
out vec4 result;
void main() { result = fog_apply(vec4(1.0)); }
`;
