// Cuts clouds from the dome, for a cover, and lights them.
#include "cloud-dome.glsl"
#include "light.glsl"

uniform sampler2D cloudDome;
uniform sampler2D cloudMap;
uniform vec3 sunOnClouds;
uniform float cloudCover;
uniform float overcast;

// `thick` is how deep the ray goes into cloud, `under` how much of what it sees is the shaded base.
vec3 cloudColor(vec3 ray, float thick, float under, float facing) {
    float through = 1.0 / (1.0 + 5.0 * thick);
    float halo = 1.3 * pow(saturate(dot(ray, sunDirection)), 10.0);
    float side = 0.3 + 0.32 * facing + halo * through;
    float base = through * (0.24 + 0.2 * facing + halo * through);
    vec3 fromSky = skyLight * mix(mix(1.0, 0.62 + 0.5 * through, under), 0.12 + 2.6 * through + 0.3 * facing, overcast);
    return fromSky + sunOnClouds * mix(side, base, under);
}

// Premultiplied colour and opacity, for a pixel so many radians across.
vec4 clouds(vec3 ray, float angleAcross) {
    vec4 dome = textureLod(cloudDome, domePlace(ray), 0.0);
    // Detail finer than the dome is laid on from the side, so that it is not flattened towards the horizon.
    float scale = 0.9 / (ray.y + 0.3);
    float fray = textureLod(cloudMap, ray.xz * scale, log2(angleAcross * scale * 900.0)).a - 0.5;
    float threshold = 1.0 - 1.2 * cloudCover * (0.55 + 0.45 * cloudCover) + 0.09 * fray * saturate(0.3 + 5.0 * ray.y);

    float thick = max(dome.x - threshold, 0.0);
    float under = smoothstep(-0.14, 0.16, dome.y - threshold);
    float facing = saturate(0.5 - 2.6 * dot(dome.zw, sunDirection.xz) - 0.35 * fray);
    float opacity = smoothstep(0.0, 0.13, thick) * smoothstep(0.0, 0.05, cloudCover);
    // Clouds sink into the air with distance, and are gone at the horizon.
    float clarity = exp(-0.04 * reachOfClouds(ray.y)) * smoothstep(0.0, 0.035, ray.y);
    return opacity * clarity * vec4(cloudColor(ray, thick, under, facing), 1.0);
}
