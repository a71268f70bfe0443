// Ray-marches a layer of cumulus once, and stores what clouds.glsl needs to draw it for any cover and any sun.
// Cloud appears where the density passes a threshold that falls as the cover grows. Set by ProceduralSky.java.
#include "sky/cloud-dome.glsl"

uniform sampler2D cloudNoise;

in vec2 screenPoint;

out vec4 domeTexel; // x: the ray's peak density, y: its density at the cloud base, zw: the slope of the side it meets

// Lengths are in heights of the cloud base.
const float TILE_SIZE = 15.0;
const float LAYER_THICKNESS = 0.5;
const vec2 NOISE_OFFSET = vec2(0.37, 0.61);
const int STEPS = 16;
const float BLUR_STEPS = 0.6; // without this blur, each wisp would show once for every step
const float THINNING_AT_TOP = 0.3;
const float PEAK_SHARPNESS = 22.0; // how strongly the densest step outweighs the rest
const float OCCLUSION = 0.25;      // how much the lower steps outweigh those behind them

vec4 marchClouds(vec2 uv) {
    vec3 ray = domeDirection(uv);
    vec2 baseUv = ray.xz * distanceToClouds(ray.y) / TILE_SIZE;
    float stepTexels = length(baseUv) * LAYER_THICKNESS / float(STEPS) * float(textureSize(cloudNoise, 0).x);
    float mip = log2(stepTexels * BLUR_STEPS + 1e-3);

    float baseDensity = 0.0;
    float totalWeight = 0.0;
    vec3 sum = vec3(0.0);
    for (int i = 0; i < STEPS; i++) {
        float height = float(i) / float(STEPS);
        vec3 texel = textureLod(cloudNoise, baseUv * (1.0 + LAYER_THICKNESS * height) + NOISE_OFFSET, mip).rgb;
        float density = texel.r - THINNING_AT_TOP * height * height;
        float weight = exp(PEAK_SHARPNESS * (density - OCCLUSION * height));
        baseDensity = i == 0 ? density : baseDensity;
        sum += weight * vec3(density, texel.gb - 0.5);
        totalWeight += weight;
    }
    vec3 peak = sum / totalWeight;
    return vec4(peak.x, baseDensity, peak.yz);
}

void main() {
    domeTexel = marchClouds(0.5 + 0.5 * screenPoint);
}
