// The last step for each pixel. Dither keeps smooth skies from banding.
#include "post/tone-mapping.glsl"

// Jimenez's (2014) interleaved gradient noise, from 0 to 1.
float pixelNoise() {
    return fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
}

vec3 develop(vec3 radiance) {
    float dither = (pixelNoise() - 0.5) / 255.0;
    return toScreen(radiance) + dither;
}
