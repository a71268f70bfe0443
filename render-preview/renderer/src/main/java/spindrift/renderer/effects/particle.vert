// A puff of spray, smoke or flame. See ParticlePass.java.
#include "frame/camera.glsl"
#include "lighting/lighting.glsl"
#include "land/shore.glsl"
#include "post/tone-mapping.glsl"

layout(location = 0) in vec4 body;   // its place from the eye, and its radius
layout(location = 1) in vec4 flight; // its velocity, and its age from 0 to 1
layout(location = 2) in vec4 nature; // a random number; 1 for smoke; 1 for flame; 1 for smoke that is black
layout(location = 3) in vec2 corner;

out vec2 place;
out vec2 grain;
out vec4 tone;
flat out vec2 tearing; // how much of it has come apart, and how crisp the tears are

flat out float grainPerPixel;

vec3 radianceOf(vec3 ray, float upward) {
    vec3 position = eye + body.xyz;
    float sun = sunlit(shoreAt(position.xz), position.y);
    float backLit = square(saturate(dot(ray, sunDirection)));
    vec3 light = (1.5 + 0.35 * upward) * skyLight + sunLight * sun * (0.42 + 0.14 * upward + 0.4 * backLit);
    vec3 radiance = light * mix(0.68 + 0.35 * nature.x, 0.5 + 0.35 * nature.x, nature.y);
    radiance *= mix(1.0, 0.035 + 0.1 * flight.w, nature.w);
    return mix(radiance, mix(vec3(4.0, 1.5, 0.22), vec3(0.7, 0.08, 0.01), sqrt(flight.w)), nature.z);
}

void main() {
    float range = length(body.xyz);
    vec3 ray = body.xyz / range;
    float age = flight.w;
    float spray = 1.0 - nature.y - nature.z;

    // Spray is drawn out along its flight.
    vec3 across = normalize(cross(flight.xyz * vec3(0.4, 1.0, 0.4) + vec3(1e-3, 0.7, 0.0), ray));
    vec3 along = cross(ray, across) * (1.0 + (1.0 - nature.y) * min(0.09 * abs(flight.y), 0.8));
    vec3 offset = corner.x * across + corner.y * along;

    float alive = saturate(12.0 * age + nature.z) * (1.0 - age * age) * mix(1.0, 1.0 - age, nature.y);
    float clearOfEye = saturate(range / body.w / 3.0 - 0.8);
    float opacity = alive * clearOfEye;
    tone = vec4(toScreen(hazed(radianceOf(ray, offset.y), ray, range, eye.y)), opacity);
    place = corner;
    grain = vec2(37.0, 91.0) * nature.x + corner * mix(vec2(0.07), vec2(0.1, 0.06), spray);
    grainPerPixel = mix(0.07, 0.1, spray) * range * pixelAngle / body.w;
    tearing = vec2(mix(0.04 + (0.15 + 0.3 * nature.z) * age, 0.24 + 0.42 * sqrt(age), spray), spray);
    // It is brought forward, so that the water that it rose from does not cut it.
    gl_Position = projection * vec4(body.xyz + body.w * (offset - 0.6 * ray), 1.0);
}
