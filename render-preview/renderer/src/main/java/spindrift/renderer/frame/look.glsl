// The water's settings at a position: the preset's own, or those that a zone takes from another preset.
// Set by LookUniforms.java.
#include "frame/zones.glsl"

// A layer that is switched off has a strength of 0.
struct Look {
    float diffuse;
    float specular;
    float detail;
    float crispness;
    float reflection;
    float subsurface;
    float refraction;
    float tintOn;
    float refractionOn;
    float foamOn;
    vec3 foamColor; // linear, like sandColor
    vec3 sandColor;
};

uniform Look presetLook;

// The zones that have a look: the index of each in `zones`, and that look.
uniform int lookZoneCount;
uniform int lookZones[MAX_ZONES];
uniform Look zoneLooks[MAX_ZONES];

Look mixLooks(Look a, Look b, float weight) {
    return Look(
        mix(a.diffuse, b.diffuse, weight),
        mix(a.specular, b.specular, weight),
        mix(a.detail, b.detail, weight),
        mix(a.crispness, b.crispness, weight),
        mix(a.reflection, b.reflection, weight),
        mix(a.subsurface, b.subsurface, weight),
        mix(a.refraction, b.refraction, weight),
        mix(a.tintOn, b.tintOn, weight),
        mix(a.refractionOn, b.refractionOn, weight),
        mix(a.foamOn, b.foamOn, weight),
        mix(a.foamColor, b.foamColor, weight),
        mix(a.sandColor, b.sandColor, weight)
    );
}

// Returns how much of a zone's look shows at a position, 0 to 1. The edge meanders, as that between two waters does.
float lookWeight(int i, vec2 position) {
    const float MEANDER = 0.16; // in widths of the blend
    const mat2 WAVE_NUMBERS = mat2(2.3, 1.1, -1.4, 2.9);
    const float FINE_SCALE = 2.7;
    Zone zone = zones[lookZones[i]];
    vec2 phase = WAVE_NUMBERS * (position - zone.centre) / zone.blend;
    float meander = MEANDER * (sin(phase.x + sin(phase.y)) + 0.5 * sin(FINE_SCALE * phase.y + sin(FINE_SCALE * phase.x)));
    float weight = 1.0 - zoneOutside(zone, position);
    return weight + 4.0 * meander * weight * (1.0 - weight);
}

// Where zones overlap, the later one wins.
Look lookAt(vec2 position) {
    Look look = presetLook;
#ifndef NO_ZONES
    for (int i = 0; i < lookZoneCount; i++) {
        look = mixLooks(look, zoneLooks[i], lookWeight(i, position));
    }
#endif
    return look;
}
