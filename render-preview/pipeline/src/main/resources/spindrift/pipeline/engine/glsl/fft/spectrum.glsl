// The first pass: the package's waves at one force and time, as the input of fft.glsl.
// A texel holds two complex numbers, and each of those transforms into two real fields.
#include "fft/layout.glsl"
#include "gl/common.glsl"
#include "water/cascades.glsl"

uniform sampler2D phases;

// The package's amplitudes at the forces on either side, and each one's weight times its RMS height.
uniform sampler2D amplitudesBefore;
uniform sampler2D amplitudesAfter;
uniform float weightsBefore[CASCADE_COUNT];
uniform float weightsAfter[CASCADE_COUNT];

uniform float rmsHeights[CASCADE_COUNT];
uniform vec3 timeDigits; // the time is x + 64 y + 4096 z seconds, with whole y and z
uniform float foamStepSeconds[CASCADE_COUNT];
uniform int firstPastStep;

// Returns one wave's complex amplitude some seconds ago, m. `waves` is how many of it fit in a tile along x and z.
vec2 travellingWave(int cascade, ivec2 waves, float age) {
    ivec2 texel = waves + ivec2(MAX_WAVES, MAX_WAVES + cascade * SPECTRUM_SIZE);
    vec4 phase = texelFetch(phases, texel, 0);
    vec3 turns = fract(phase.yzw * (timeDigits - vec3(age, 0.0, 0.0)));
    float angle = 2.0 * PI * (fract(phase.x - turns.x - turns.y - turns.z + 0.5) - 0.5);
    float amplitude = weightsBefore[cascade] * texelFetch(amplitudesBefore, texel, 0).r
        + weightsAfter[cascade] * texelFetch(amplitudesAfter, texel, 0).r;
    return amplitude * vec2(cos(angle), sin(angle));
}

// Returns the Fourier coefficient of the height, which the wave and its opposite share.
vec2 heightCoefficient(int cascade, ivec2 waves, float age) {
    return 0.5 * (travellingWave(cascade, waves, age) + vec2(1.0, -1.0) * travellingWave(cascade, -waves, age));
}

// Makes up for what linear filtering takes from a wave. Its square does the same for cubic filtering.
float filterGain(ivec2 waves) {
    const float MIN_ANGLE = 0.02; // a GPU's sine is not exact enough below this
    vec2 angle = max(PI * abs(vec2(waves)) / float(FFT_SIZE), MIN_ANGLE);
    vec2 kept = sin(angle) / angle;
    return 1.0 / square(kept.x * kept.y);
}

vec2 unitAlong(ivec2 waves) {
    return vec2(waves) / max(length(vec2(waves)), 1.0);
}

// Returns the slope of a wave 1 m high, in slope ranges.
float slopeScale(int cascade, ivec2 waves) {
    float waveNumber = 2.0 * PI * length(vec2(waves)) * cascades[cascade].tilesPerMetre;
    return filterGain(waves) * waveNumber / max(cascades[cascade].slopeRange, 1e-9);
}

vec2 compressionCoefficient(int cascade, ivec2 waves, vec2 height) {
    return height * slopeScale(cascade, waves) * square(dot(unitAlong(waves), waveDirection));
}

// Transforms into the displacement along x, y and z in RMS heights, or into the slopes along x and z and the
// compression in slope ranges. Those units keep calm water within the range of a half float.
vec4 spectrumTexel(ivec2 pixel) {
    ivec2 tile = pixel / SPECTRUM_SIZE;
    ivec2 waves = pixel - tile * SPECTRUM_SIZE - MAX_WAVES;
    vec2 height = heightCoefficient(tile.x, waves, 0.0);
    vec2 unit = unitAlong(waves);
    if (tile.y == DISPLACEMENT_ROW) {
        vec2 up = height * square(filterGain(waves)) / max(rmsHeights[tile.x], 1e-9);
        vec2 pinch = cascades[tile.x].choppiness * timesI(up);
        vec2 lean = crestLean * waveDirection;
        return vec4(unit.x * pinch + lean.x * up + timesI(up), unit.y * pinch + lean.y * up);
    }
    vec2 slope = timesI(height) * slopeScale(tile.x, waves);
    return vec4(complexProduct(slope, unit), compressionCoefficient(tile.x, waves, height));
}

vec2 pastCompression(int cascade, ivec2 waves, int pastStep) {
    vec2 height = heightCoefficient(cascade, waves, float(pastStep) * foamStepSeconds[cascade]);
    return compressionCoefficient(cascade, waves, height);
}

// Transforms into the compression at four earlier times, from which foam-history.glsl warms the foam up after a jump.
vec4 pastCrestsTexel(ivec2 pixel) {
    ivec2 tile = pixel / SPECTRUM_SIZE;
    ivec2 waves = pixel - tile * SPECTRUM_SIZE - MAX_WAVES;
    int first = firstPastStep + 4 * tile.y;
    return vec4(
        pastCompression(tile.x, waves, first) + timesI(pastCompression(tile.x, waves, first + 1)),
        pastCompression(tile.x, waves, first + 2) + timesI(pastCompression(tile.x, waves, first + 3))
    );
}
