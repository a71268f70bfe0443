// What a pass that shades the whole screen knows of its pixel, from what gbuffer.frag wrote there.
#include "gl/common.glsl"
#include "frame/camera.glsl"

uniform sampler2D hits;

in vec2 screenPoint;

struct Hit {
    vec3 position;
    vec2 rest;   // where water lies when no wave has moved it
    vec3 toEye;
    float range; // metres
    float level; // the base-2 logarithm of the metres under the pixel
};

Hit pixelHit() {
    vec4 texel = texelFetch(hits, ivec2(gl_FragCoord.xy), 0);
    vec3 ray = middleRay + screenPoint.x * rightRay + screenPoint.y * downRay;
    // The patch under a pixel is long and thin; the more shots are averaged, the more its width counts.
    float squaredSize = max(square(texel.w * pixelAngle) / sqrt(samples), texel.z / (6.0 * samples));
    return Hit(eye + ray * texel.w, texel.xy, -normalize(ray), texel.w * length(ray), 0.5 * log2(squaredSize));
}
