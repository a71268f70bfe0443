// The upper half of the artist's equirectangular sky image. Set by PanoramaSky.java.
#include "lighting/lighting.glsl"

uniform sampler2D panorama;
uniform float panoramaBearing; // of its centre, in turns

// Returns the image in a direction, blurred over an angle in radians.
vec3 panoramaRadiance(vec3 ray, float blurAngle) {
    float rows = float(textureSize(panorama, 0).y);
    float mip = clamp(log2(blurAngle * rows / (0.5 * PI)), 0.0, log2(rows));
    // The texture repeats, but the zenith must not mix with the horizon.
    float margin = min(0.5 * exp2(ceil(mip)) / rows, 0.5);
    float v = clamp(acos(min(ray.y, 1.0)) / (0.5 * PI), margin, 1.0 - margin);
    float u = 0.5 + atan(ray.x, 1e-9 - ray.z) / (2.0 * PI) - panoramaBearing;
    return adaptation * textureLod(panorama, vec2(u, v), mip).rgb;
}
