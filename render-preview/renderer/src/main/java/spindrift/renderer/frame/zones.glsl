// What the weather zones do to the waves, as in WeatherZones.java. Set by WindUniforms.java.

const int MAX_ZONES = 16;

struct Zone {
    vec2 centre;
    float radius;
    float blend; // the width of the fade outside the radius, m
    float waveScale;
};

uniform int zoneCount;
uniform Zone zones[MAX_ZONES];

// Returns 0 inside a zone's radius, rising to 1 across its blend.
float zoneOutside(Zone zone, vec2 position) {
    return smoothstep(0.0, zone.blend, distance(position, zone.centre) - zone.radius);
}

// Returns the factor on the waves at a position. Where zones overlap, the later one wins.
float zoneWaveScale(vec2 position) {
    float scale = 1.0;
#ifndef NO_ZONES
    for (int i = 0; i < zoneCount; i++) {
        scale = mix(zones[i].waveScale, scale, zoneOutside(zones[i], position));
    }
#endif
    return scale;
}
