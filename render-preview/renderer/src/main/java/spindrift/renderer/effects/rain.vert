// A drop, drawn as the streak that it leaves during an exposure.
#include "post/tone-mapping.glsl"
#include "lighting/lighting.glsl"
#include "effects/sprite.glsl"
#include "frame/wind.glsl"

out vec2 place;
flat out vec4 tone;

const float EXPOSURE_SECONDS = 1.0 / 60.0;

void main() {
    float box = 7.0 * exp2(3.0 * random.w);
    // The part of the wind's speed that the drops take on.
    const float CARRIED = 0.36;
    vec3 fall = vec3(2.0 * (random.zx - 0.5), -9.0 - 2.0 * random.y).xzy;
    vec3 velocity = fall + CARRIED * vec3(wind.x, 0.0, wind.y);
    vec3 centre = eye + 0.55 * box * middleRay;
    vec3 offset = placeInBox(box * random.xyz + fall * time + CARRIED * vec3(windTravel.x, 0.0, windTravel.y), centre, box);
    vec3 drop = centre + box * offset;

    float range = distance(drop, eye);
    float width = max(0.002, 0.8 * pixelAngle * range);
    vec3 across = normalize(cross(velocity, drop - eye));
    place = corner;
    float opacity = 0.2 * insideBox(offset) * saturate(range - 1.0) * sqrt(0.002 / width);
    tone = vec4(toScreen(2.2 * skyLight + 0.2 * sunLight), opacity);
    gl_Position = project(drop + corner.x * width * across + corner.y * EXPOSURE_SECONDS * velocity);
}
