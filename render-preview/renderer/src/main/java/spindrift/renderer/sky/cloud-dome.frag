// Marches once through a layer of heaped cloud, and keeps what any cover and any sun will need to draw it.
// The cloud map says how soon a place clouds over; the higher up, the later.
#include "sky/cloud-dome.glsl"

uniform sampler2D cloudMap;

in vec2 screenPoint;
out vec4 dome; // how soon the ray meets cloud at all; how soon at the base; the slope of the side that it meets

// Lengths are in heights of the cloud base.
const float TILE = 15.0;
const float DEPTH = 0.5;
const int STEPS = 16;

// How strongly the ray's thickest place counts over the rest.
const float SHARPNESS = 22.0;

void main() {
    vec3 ray = domeDirection(0.5 + 0.5 * screenPoint);
    float reach = reachOfClouds(ray.y);
    vec2 base = ray.xz * reach / TILE;
    // Blurred by about one step, or each wisp would show once for every step.
    float mip = log2(length(base) * DEPTH / float(STEPS) * float(textureSize(cloudMap, 0).x) * 0.6 + 1e-3);

    float atBase = 0.0;
    float weights = 0.0;
    vec3 sum = vec3(0.0);
    for (int i = 0; i < STEPS; i++) {
        float height = float(i) / float(STEPS);
        vec3 texel = textureLod(cloudMap, base * (1.0 + DEPTH * height) + vec2(0.37, 0.61), mip).rgb;
        float soon = texel.r - 0.3 * height * height;
        float weight = exp(SHARPNESS * (soon - 0.25 * height));
        atBase = i == 0 ? soon : atBase;
        sum += weight * vec3(soon, texel.gb - 0.5);
        weights += weight;
    }
    sum /= weights;
    dome = vec4(sum.x, atBase, sum.yz);
}
