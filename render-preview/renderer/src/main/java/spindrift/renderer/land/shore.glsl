// What the sea knows of the land. Set by TerrainTextures.java.
#include "gl/common.glsl"
#include "frame/zones.glsl"

uniform sampler2D shoreMap;
uniform float shoreSize; // metres

// How steeply the bed falls beyond the heightmap.
const float SHELF_SLOPE = 0.25;

struct Shore {
    float feltDepth; // what limits the waves, in metres
    float offshore;  // metres from the waterline
    float foam;      // density
    float shadowTop; // the height under which the land hides the sun
    float waves;     // the zones' factor on the waves
};

Shore shoreAt(vec2 place) {
#ifdef OPEN_SEA
    return Shore(1e5, 1e5, 0.0, -1e5, wavesInZones(place));
#else
    vec4 texel = textureLod(shoreMap, onCorners(shoreMap, 0.5 + place / shoreSize), 0.0);
    float beyond = max(max(abs(place.x), abs(place.y)) - 0.5 * shoreSize, 0.0);
    float foam = texel.b * exp(-0.1 * beyond);
    return Shore(texel.r + SHELF_SLOPE * beyond, texel.g + beyond, foam, texel.a - beyond, wavesInZones(place));
#endif
}

// The part of a cascade's waves that the shallows and the zones leave, as in Cascade.java. `strength` is from cascades.glsl.
float shoaling(Shore shore, vec4 strength) {
#ifdef OPEN_SEA
    return shore.waves;
#else
    float room = min(shore.feltDepth * strength.w, 100.0);
    return shore.waves * room * inversesqrt(sqrt(1.0 + square(square(room))));
#endif
}

// The map is coarser than the land, so its shadow starts a little low, or every slope would shade itself.
float sunlit(Shore shore, float height) {
#ifdef OPEN_SEA
    return 1.0;
#else
    float spacing = shoreSize / float(textureSize(shoreMap, 0).x);
    return smoothstep(-0.75 * spacing, -0.1 * spacing, height - shore.shadowTop);
#endif
}
