// The water that climbs the lens along the waterline. It bends the picture like a glass rod. Set by UnderwaterPass.java.
#include "lighting/lighting.glsl"
#include "underwater/waterline.glsl"

uniform sampler2D scene;
uniform float meniscusScale;

in vec2 screenPoint;

out vec4 color;

const float HALF_WIDTH = 0.011;    // of the picture's height
const float MIN_HALF_PIXELS = 1.0; // covers the pixels in which the map and the triangles could round differently
const float SLOPE_STEP = 0.02;     // of half the picture's height
const float MIN_SLOPE = 0.1;       // of the surface against the lens
const float EDGE_DARKENING = 0.6;
const float HIGHLIGHT = 0.45;
const float HIGHLIGHT_FROM_SUN = 0.25;

float bump(float x, float centre, float width) {
    return exp(-square((x - centre) / width));
}

void main() {
    float depth = lensDepth(screenPoint);
    vec2 spacing = SLOPE_STEP * vec2(screenSize.y / screenSize.x, 1.0);
    vec2 change = vec2(lensDepth(screenPoint + vec2(spacing.x, 0.0)), lensDepth(screenPoint + vec2(0.0, spacing.y))) - depth;
    vec2 slope = change / (SLOPE_STEP * nearDistance * length(downRay));
    float steepness = max(length(slope), MIN_SLOPE);
    float halfPixels = max(HALF_WIDTH * meniscusScale * screenSize.y, MIN_HALF_PIXELS);
    // This runs from -1 at the edge in the air to 1 at the edge in the water.
    float across = depth / (steepness * nearDistance * pixelAngle * halfPixels);
    if (abs(across) > 1.0) {
        discard;
    }

    // It shows the water below it upside down, and thins out into the air at its top.
    vec2 toWater = halfPixels * slope / steepness;
    vec3 water = textureLod(scene, (gl_FragCoord.xy + 2.0 * (1.0 - across) * toWater) / screenSize, 0.0).rgb;
    vec3 air = textureLod(scene, (gl_FragCoord.xy - (1.0 + across) * toWater) / screenSize, 0.0).rgb;
    vec3 radiance = mix(air, water, smoothstep(-1.0, -0.5, across));
    float visible = min(meniscusScale, 1.0);
    radiance *= 1.0 - visible * EDGE_DARKENING * bump(across, -0.35, 0.35);
    radiance += visible * HIGHLIGHT * (skyLight + HIGHLIGHT_FROM_SUN * sunLight) * bump(across, 0.3, 0.22);
    color = vec4(radiance, 1.0);
}
