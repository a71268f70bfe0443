// Shades a pixel of land as terrain.frag does, but in a piece's shadow. Where shadows overlap, the darkest is kept.
#include "frame/gbuffer.glsl"
#include "land/ground-material.glsl"
#include "lighting/sun-visibility.glsl"
#include "post/output.glsl"

in vec3 fromCamera;
in float clearance;
in float normalY;

out vec4 color;

#ifdef CONTACT
const float SUN_IN_SHADOW = 1.0;

// Returns the factor on all light. The ground is darkest right under a piece that lies on it.
float openness() {
    const float MAX_DARKENING = 0.8;
    const vec2 FADING_HEIGHTS = vec2(0.1, 0.7);
    return 1.0 - MAX_DARKENING * normalY * normalY * (1.0 - smoothRamp(FADING_HEIGHTS, clearance));
}
#else
const float SUN_IN_SHADOW = 0.035; // scattered by the pieces

// A piece hides more of the sky the closer it lies.
float openness() {
    const float OPEN_AT_CONTACT = 0.3;
    const vec2 OPENING_HEIGHTS = vec2(0.0, 0.16);
    return mix(OPEN_AT_CONTACT, 1.0, smoothRamp(OPENING_HEIGHTS, clearance));
}
#endif

void main() {
    // The land's triangles only approximate the heightmap, so its pixel may be a little nearer than the shadow.
    const float MIN_DEPTH_RATIO = 0.9;
    vec4 texel = texelFetch(gBuffer, ivec2(gl_FragCoord.xy), 0);
    float depthRatio = texel.w / dot(fromCamera, centreRay);
    if (depthRatio < MIN_DEPTH_RATIO) {
        discard;
    }
    vec3 toLand = depthRatio * fromCamera;
    vec3 position = cameraPosition + toLand;
    Ground ground = landAt(position, logFootprintOf(texel.w * pixelAngle, texel.z, sampleCount));
    float sunVisibility = landAndCloudSunVisibility(position, 0.0);
    vec3 radiance = openness() * groundRadiance(ground, SUN_IN_SHADOW * sunVisibility, skyVisibilityAt(position));
    float viewDistance = length(toLand);
    color = vec4(sceneOutput(applyHaze(radiance, toLand / viewDistance, viewDistance, cameraPosition.y)), 1.0);
}
