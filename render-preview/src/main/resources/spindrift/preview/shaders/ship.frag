#include "develop.glsl"
#include "finishes.glsl"
#include "lens.glsl"
#include "light.glsl"

uniform float gunDeck; // 1 if the ship has one

in vec3 position;
in vec3 surfaceNormal;
in vec3 place;
in vec2 uv;
flat in int finish;
in vec4 haze;
in float sun;
out vec4 color;

vec3 lightOn(vec3 normal) {
    const float FROM_THE_SEA = 0.35;
    const float THROUGH_CLOTH = 0.42;
    float sunward = sun * dot(normal, sunDirection);
    vec3 ambient = 1.3 * skyLight * mix(FROM_THE_SEA, 1.0, 0.5 + 0.5 * normal.y);
    bool cloth = finish == SAIL || finish == FLAG;
    vec3 through = cloth ? THROUGH_CLOTH * (skyLight + sunLight * vec3(1.0, 0.9, 0.72) * max(-sunward, 0.0)) : vec3(0.0);
    return ambient + sunLight * max(sunward, 0.0) * (cloth ? 0.75 : 1.0) + through;
}

void main() {
    // The picture is drawn upside down, which turns the winding round; a mirror turns it back.
#ifdef MIRRORED
    bool outside = gl_FrontFacing;
#else
    bool outside = !gl_FrontFacing;
#endif
    vec3 normal = normalize(outside ? surfaceNormal : -surfaceNormal);
    vec3 radiance = mix(albedo(finish, uv, place, outside, gunDeck) * lightOn(normal), haze.rgb, haze.a);
#ifdef MIRRORED
    if (place.y < 0.0) {
        discard;
    }
    color = vec4(packRadiance(radiance), 1.0);
#else
    float ropeCover = saturate(uv.x / (distance(position, eye) * pixelAngle));
    color = vec4(develop(radiance), finish == ROPE ? ropeCover : 1.0);
#endif
}
