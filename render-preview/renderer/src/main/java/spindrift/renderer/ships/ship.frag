#include "post/output.glsl"
#include "ships/built-in-materials.glsl"
#include "frame/camera.glsl"
#include "lighting/lighting.glsl"
#include "ships/model-material.glsl"
#include "ships/shadow.glsl"

uniform float waterline;
uniform float charred;

in vec3 fromEye;
in vec3 surfaceNormal;
in vec3 place;
in vec2 uv;
flat in int finish;
in vec4 haze;
in float sun;

out vec4 color;

// The part of the sun's light that gets here. The look-up is moved off the surface, or that would shade itself.
float sunshine(vec3 normal) {
    #ifdef ROUGH
    return 0.8 * sun;
#else
    vec3 sunSide = dot(normal, sunDirection) < 0.0 ? -normal : normal;
    return sun * unshaded(fromEye + shadowCell.w * (1.3 * sunSide + 0.8 * sunDirection));
#endif
}

vec3 lightOn(vec3 normal, float shine, bool cloth) {
    const float FROM_THE_SEA = 0.3;
    const float THROUGH_CLOTH = 0.55;
    float sunward = dot(normal, sunDirection);
    vec3 ambient = 1.25 * skyLight * mix(FROM_THE_SEA, 1.0, 0.5 + 0.5 * normal.y);
    // Sunlit sails and deck light up the shadows between them.
    vec3 bounced = 0.07 * sun * sunLight;
    float backLit = square(square(saturate(dot(normalize(fromEye), sunDirection))));
    vec3 warmed = sunLight * vec3(1.0, 0.86, 0.62) * shine * (saturate(-sunward) + 0.6 * backLit);
    vec3 through = cloth ? 0.3 * skyLight + THROUGH_CLOTH * warmed * step(sunward, 0.0) : vec3(0.0);
    return ambient + bounced + sunLight * shine * max(sunward, 0.0) * (cloth ? 0.8 : 1.0) + through;
}

// Paint, tar and wet wood have a dull sheen.
vec3 sheen(vec3 normal, float shine) {
    vec3 toEye = -normalize(fromEye);
    float glancing = square(square(1.0 - saturate(dot(normal, toEye))));
    float highlight = pow(saturate(dot(normal, normalize(toEye + sunDirection))), 30.0);
    return skyLight * (0.008 + 0.1 * glancing) + 0.07 * sunLight * shine * highlight * step(0.0, dot(normal, sunDirection));
}

// A blaze lights what is near the deck.
vec3 firelight(bool outside) {
    float flicker = 0.8 + 0.2 * sin(13.0 * time);
    float near = square(saturate(1.0 - 3.5 * abs(place.y - 0.12) - 1.5 * abs(place.z)));
    return vec3(0.3, 0.07, 0.01) * flicker * near * (outside && finish == PLANKING ? 0.1 : 1.0);
}

void main() {
    // The picture is drawn upside down, which turns the winding round; a mirror turns it back.
#ifdef MIRRORED
    bool outside = gl_FrontFacing;
#else
    bool outside = !gl_FrontFacing;
#endif
    vec3 normal = normalize(outside ? surfaceNormal : -surfaceNormal);
    bool cloth = finish == SAIL || finish == FLAG || paintIsCloth > 0.0;
    vec3 paint = paintAt(uv);
    vec3 surface = albedo(finish, uv, place, outside);
    float shine = sunshine(normal);
    vec3 scorched = mix(finish == PAINTED ? paint : surface, TAR, 0.88 * charred);
    vec3 lit = scorched * lightOn(normal, shine, cloth) + (cloth ? vec3(0.0) : sheen(normal, shine));
    lit += charred * firelight(outside);
    vec3 radiance = mix(lit, haze.rgb, haze.a);
#ifdef MIRRORED
    // A hull that is lifted clear must still meet its own image, so a little of what is under the waterline is kept.
    if (fromEye.y < waterline - 1.5) {
        discard;
    }
    color = vec4(packRadiance(radiance), 1.0);
#else
    color = vec4(develop(radiance), 1.0);
#endif
}
