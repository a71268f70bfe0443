// What the zones do to the waves, as in WeatherZones.java.

const int MOST_ZONES = 16;

uniform float zoneCount;
uniform vec4 zones[MOST_ZONES]; // the middle, the radius and the blend
uniform float zoneWaves[MOST_ZONES];

float wavesInZones(vec2 place) {
    float factor = 1.0;
    #ifndef NO_ZONES
    for (int i = 0; i < int(zoneCount); i++) {
        float outside = smoothstep(0.0, zones[i].w, distance(place, zones[i].xy) - zones[i].z);
        factor = mix(zoneWaves[i], factor, outside);
    }
#endif
    return factor;
}
