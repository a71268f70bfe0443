// The last step of every shader that draws the scene. Set by PostPass.java.
#include "post/dither.glsl"
#include "post/tone-mapping.glsl"

uniform bool hdrFrame;

// Returns the colour to write: the radiance itself in an HDR frame, and else the finished display colour.
// A float target does not clamp, so the opacity that is written with it must be 0 to 1.
vec3 sceneOutput(vec3 radiance) {
    const float MAX_HALF_FLOAT = 65504.0;
    vec3 positive = max(radiance, 0.0);
    vec3 display = linearToSrgb(toneMap(positive * exposure));
#ifndef VERTEX_SHADER
    display += dither(gl_FragCoord.xy);
#endif
    return hdrFrame ? min(positive, MAX_HALF_FLOAT) : display;
}

// Returns the opacity to write for a thin line, such as a rope or a raindrop. Blending in linear light makes a dark
// line fainter and a bright one stronger. This gives it the same contrast against middle grey in every frame.
float lineOpacity(vec3 radiance, float opacity) {
    const float GREY_ROOT = 0.42; // square roots stand in for display values
    float line = sqrt(max(exposure * radiance.g, 0.0));
    float blended = mix(GREY_ROOT, line, opacity);
    return hdrFrame ? opacity * (blended + GREY_ROOT) / (line + GREY_ROOT) : opacity;
}
