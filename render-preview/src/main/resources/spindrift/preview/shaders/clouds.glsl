// A layer of heaped cloud with a level base. The map says how tall it stands; a ray is tested at a few heights.
#include "light.glsl"

uniform sampler2D cloudMap;
uniform vec3 sunOnClouds;
uniform float cloudCover;
uniform float overcast;

// Lengths are in heights of the cloud base.
const float CLOUD_TILE = 13.0;
const float CLOUD_DEPTH = 0.42;
const float CLOUD_BASE_METRES = 1100.0;
const int CLOUD_SLICES = 6;

// How far a ray goes to reach the base. The Earth's curve keeps that finite at the horizon.
float reachOfClouds(float elevationSine) {
    return 1.0 / (0.5 * elevationSine + sqrt(0.25 * elevationSine * elevationSine + 0.0009));
}

// The cloud's colour at a part of its depth, where the cloud is `tall` and its side faces the sun by `facing`.
vec3 cloudColor(float level, float tall, float facing, float halo) {
    float shade = 1.0 / (1.0 + 5.0 * max(tall - level, 0.0));
    float sunlit = shade * (0.3 + 0.3 * facing + halo * shade) + 0.42 * level * (0.6 + 0.6 * facing);
    vec3 fromSky = skyLight * mix(0.72 + 0.45 * shade, 0.32 + 1.75 * shade, overcast);
    return fromSky + sunOnClouds * sunlit;
}

// Premultiplied colour and opacity. `jitter`, from 0 to 1, shifts the slices, so that many shots hide them.
vec4 clouds(vec3 ray, float jitter, float angleAcross) {
    float reach = reachOfClouds(ray.y);
    vec2 base = ray.xz * reach / CLOUD_TILE;
    // Between the size of a pixel across the ray and along it.
    float level = log2(angleAcross * reach * sqrt(reach) / CLOUD_TILE * 512.0);
    float fray = textureLod(cloudMap, base * 3.7, level + 1.9).a - 0.5;
    float threshold = 1.0 - 1.22 * cloudCover * (0.55 + 0.45 * cloudCover) + 0.07 * fray;
    float halo = 1.1 * pow(saturate(dot(ray, sunDirection)), 12.0);

    vec4 sum = vec4(0.0);
    for (int slice = 0; slice < CLOUD_SLICES; slice++) {
        float height = (float(slice) + jitter) / float(CLOUD_SLICES);
        vec3 texel = textureLod(cloudMap, base * (1.0 + CLOUD_DEPTH * height) + vec2(0.37, 0.61), level).rgb;
        float tall = (texel.r - threshold) / (1.15 - threshold);
        float inside = tall - 0.75 * height * height;
        float opacity = 0.8 * smoothstep(0.0, 0.26, inside);
        float facing = saturate(0.5 - 2.4 * dot(texel.gb - 0.5, sunDirection.xz));
        sum += (1.0 - sum.a) * opacity * vec4(cloudColor(height, tall, facing, halo), 1.0);
    }
    // Clouds sink into the air with distance, and are gone at the horizon.
    float clarity = exp(-reach * (0.035 + 0.3 * CLOUD_BASE_METRES / visibility * ray.y / (ray.y + 0.3) / (1.0 + 300.0 / visibility)));
    return sum * clarity * smoothstep(0.0, 0.04, ray.y) * smoothstep(0.0, 0.05, cloudCover);
}
