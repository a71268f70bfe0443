// The exposure, the standard tone curve and its sRGB encoding. Set by Lighting.java.

uniform float exposure;

vec3 toneMap(vec3 radiance) {
    const float SHOULDER = 0.45; // darker colours pass unchanged, so the water has the tint that the artist picked
    const float CROSSTALK = 0.04;
    const vec3 CHANNEL_MEAN = vec3(0.3333);
    vec3 excess = max(radiance - SHOULDER, 0.0) / (1.0 - SHOULDER);
    // Very bright light spills into the other channels, as on film: the middle of a red sun is white.
    excess += CROSSTALK * max(dot(excess, CHANNEL_MEAN) - 1.0, 0.0);
    return min(radiance, SHOULDER) + (1.0 - SHOULDER) * excess * inversesqrt(1.0 + excess * excess);
}

// Encodes sRGB with a fit by square roots, which cost less than a power. It is up to 3/255 too bright.
vec3 linearToSrgb(vec3 color) {
    vec3 root = sqrt(color);
    vec3 fourthRoot = sqrt(root);
    vec3 curve = 0.8425 * root + 0.3045 * fourthRoot - 0.0767 * color - 0.0703;
    vec3 toe = min(12.92 * color, 0.04);
    return max(curve, toe);
}
