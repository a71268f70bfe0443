// The upper half of the artist's sky image.
#include "lighting/lighting.glsl"

uniform sampler2D panorama;
uniform float panoramaTurn; // the bearing of its middle, in turns

// Blurred over an angle in radians.
vec3 panoramaAt(vec3 ray, float angleAcross) {
    float rows = float(textureSize(panorama, 0).y);
    float mip = clamp(log2(angleAcross * rows / (0.5 * PI)), 0.0, log2(rows));
    // The texture repeats, but the zenith must not mix with the horizon.
    float margin = min(0.5 * exp2(ceil(mip)) / rows, 0.5);
    float down = clamp(acos(min(ray.y, 1.0)) / (0.5 * PI), margin, 1.0 - margin);
    float across = 0.5 + atan(ray.x, 1e-9 - ray.z) / (2.0 * PI) - panoramaTurn;
    return adaptation * textureLod(panorama, vec2(across, down), mip).rgb;
}
