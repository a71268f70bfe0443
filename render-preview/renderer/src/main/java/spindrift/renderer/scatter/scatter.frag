// Lights a scattered piece as the ground around it is lit. Set by ScatterPass.java.
#include "frame/camera.glsl"
#include "land/ground-material.glsl"
#include "lighting/sun-visibility.glsl"
#include "post/output.glsl"

uniform vec3 partColor;
uniform sampler2D partTexture; // sRGB

in vec3 fromCamera;
in vec3 smoothNormal;
in vec3 paint;
in vec4 surface;
in float clearance;

out vec4 color;

// Returns a noise around 0, in x, and its slopes. Triplanar mapping keeps it from being smeared on any face.
vec3 grainAt(vec3 place) {
    const float MIN_WEIGHT = 1e-6; // a model's face may have no area in its texture
    vec3 face = abs(cross(dFdx(place), dFdy(place)));
    vec3 weights = face / max(max(face.x, face.y), max(face.z, 1e-30));
    weights = weights * weights * weights + MIN_WEIGHT;
    vec3 alongX = texture(groundNoise, place.yz).rgb - 0.5;
    vec3 alongY = texture(groundNoise, place.xz + 0.5).rgb - 0.5;
    vec3 alongZ = texture(groundNoise, place.xy).rgb - 0.5;
    return mat3(alongX, alongY, alongZ) * weights / dot(weights, vec3(1.0));
}

Ground pieceAt(vec3 position) {
    const float GRAIN_CONTRAST = 1.15;
    const float GRAIN_BUMP = 1.0;
    vec3 grain = surface.w * grainAt(surface.xyz);
    vec3 albedo = paint * partColor * srgbToLinear(texture(partTexture, surface.xy).rgb) * (1.0 + GRAIN_CONTRAST * grain.r);

    const float WET_DARKENING = 0.55;
    const vec2 DRYING_HEIGHTS = vec2(0.2, 0.7);
    albedo *= mix(WET_DARKENING, 1.0, smoothRamp(DRYING_HEIGHTS, position.y));

    // Weed is a single sheet, so the back of a triangle is lit as a front.
    vec3 face = normalize(cross(dFdx(fromCamera), dFdy(fromCamera)));
    face *= -sign(dot(face, fromCamera));
    vec3 rounded = normalize(smoothNormal) * (dot(face, smoothNormal) < 0.0 ? -1.0 : 1.0);
    vec3 normal = normalize(rounded + GRAIN_BUMP * vec3(grain.g, 0.0, grain.b));

    // The ground hides more of the sky from what lies close to it.
    const float LIGHT_AT_GROUND = 0.6;
    const vec2 OPENING_HEIGHTS = vec2(0.0, 0.2);
    return Ground(albedo, normal, mix(LIGHT_AT_GROUND, 1.0, smoothRamp(OPENING_HEIGHTS, clearance)), 0.0);
}

void main() {
    vec3 position = cameraPosition + fromCamera;
#ifdef SHOW_SKY_OCCLUSION
    color = vec4(vec3(skyVisibilityAt(position)), 1.0);
#else
    float sunVisibility = landAndCloudSunVisibility(position, 0.0);
    vec3 radiance = groundRadiance(pieceAt(position), sunVisibility, skyVisibilityAt(position));
    float viewDistance = length(fromCamera);
    color = vec4(sceneOutput(applyHaze(radiance, fromCamera / viewDistance, viewDistance, cameraPosition.y)), 1.0);
#endif
}
