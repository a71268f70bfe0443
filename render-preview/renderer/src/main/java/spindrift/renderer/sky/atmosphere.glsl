// The built-in sky behind its clouds. See ClearSkyTable.java for the layout. Set by ProceduralSky.java.
#include "lighting/lighting.glsl"

uniform sampler2D atmosphereTable;

vec3 atmosphereRadiance(vec2 bearing, float elevationSine) {
    float azimuthCosine = dot(bearing, sunDirection.xz) / max(length(bearing) * length(sunDirection.xz), 1e-6);
    vec2 uv = sqrt(clamp(vec2(0.5 - 0.5 * azimuthCosine, elevationSine), 0.0, 1.0));
    return adaptation * textureLod(atmosphereTable, cornerAlignedUv(atmosphereTable, uv), 0.0).rgb;
}
