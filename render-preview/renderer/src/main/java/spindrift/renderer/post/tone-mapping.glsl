// From linear radiance to the screen's colours.
uniform float exposure;

// Colours below this are shown as they are, so the water has the tint that the artist picked.
const float SHOULDER = 0.45;

vec3 toneMap(vec3 radiance) {
    vec3 over = max(radiance - SHOULDER, 0.0) / (1.0 - SHOULDER);
    // Very bright light spills into the other channels, as on film: the middle of a red sun is white.
    over += 0.04 * max(dot(over, vec3(0.3333)) - 1.0, 0.0);
    return min(radiance, SHOULDER) + (1.0 - SHOULDER) * over * inversesqrt(1.0 + over * over);
}

// A fit of the sRGB curve by square roots, which cost less than a power.
vec3 linearToSrgb(vec3 linear) {
    vec3 root = sqrt(linear);
    vec3 fourthRoot = sqrt(root);
    return max(0.8425 * root + 0.3045 * fourthRoot - 0.0767 * linear - 0.0703, min(12.92 * linear, 0.04));
}

vec3 toScreen(vec3 radiance) {
    return linearToSrgb(toneMap(max(radiance * exposure, 0.0)));
}
