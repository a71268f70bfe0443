// A ramp of 256 texels, from 0 to 1.
vec4 ramp(sampler2D row, float position) {
    return textureLod(row, vec2((position * 255.0 + 0.5) / 256.0, 0.5), 0.0);
}
