// Waves that run up to the shore. They are the sea's own long waves, looked up by the distance from the waterline in
// place of the distance downwind, so they come in its rhythm and its sets but lie along any coast.
#include "water/surface.glsl"

uniform vec3 surfShares; // of the three longest cascades in the sea's height
uniform float surfAmount;

struct Surf {
    float foam;     // density
    float backwash; // how far the water's edge has sunk, in metres
};

vec3 breaker(int i, vec2 place, float level) {
    return surfShares[i] * signedPart(cascadeTexel(i, place, level + 1.0));
}

Surf surfAt(vec2 rest, float level, Shore shore, float depth) {
    // The root slows the waves as they near the shore.
    vec2 place = 0.3 * rest - downsea * 26.0 * sqrt(max(shore.offshore, -20.0) + 30.0);
    vec3 wave = breaker(0, place, level) + breaker(1, place, level) + breaker(2, place, level);

    // Compression and slope are a quarter of a period apart, so together they give the wave's size and phase.
    vec2 phasor = vec2(wave.z, dot(wave.xy, downsea));
    float size = min(3.6 * length(phasor), 1.5);
    float sinceCrest = fract(atan(phasor.y, phasor.x + 1e-6) / (2.0 * PI) + 0.08);
    float broken = size * smoothstep(0.0, 0.05, sinceCrest) * square(1.0 - sinceCrest) * (1.0 - sinceCrest);

    float vigour = waveHeight / (waveHeight + 0.45);
    float shoal = smoothstep(1.1, 0.3, depth / (waveHeight + 0.01)) * smoothstep(0.0, 0.6, waveHeight);
    float foam = shore.foam * vigour * (0.13 + 1.1 * broken) + 0.5 * shoal * broken * broken;
    return Surf(surfAmount * foam, 0.16 * vigour * saturate(0.5 - 1.6 * dot(phasor, vec2(0.3, 0.95))));
}
