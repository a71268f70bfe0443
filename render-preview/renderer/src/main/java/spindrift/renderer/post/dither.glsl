// Noise of one 8-bit level, which keeps smooth skies from banding.

// Returns 0 to 1 (Jimenez 2014, "Next generation post processing in Call of Duty: Advanced Warfare").
float interleavedGradientNoise(vec2 pixel) {
    return fract(52.9829189 * fract(dot(pixel, vec2(0.06711056, 0.00583715))));
}

float dither(vec2 pixel) {
    return (interleavedGradientNoise(pixel) - 0.5) / 255.0;
}
