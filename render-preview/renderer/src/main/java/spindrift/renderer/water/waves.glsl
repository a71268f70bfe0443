// Sums the cascades' slopes and foam under one pixel. Set by CascadeTextures.java.
#include "frame/wind.glsl"
#include "land/shore.glsl"
#include "noise/patch-noise.glsl"
#include "water/cascades.glsl"

uniform sampler2DArray surfaceMaps; // a layer for each cascade; xy: slope, z: compression, w: foam
uniform float breakingRidge;        // see Waves.ridge
uniform float rippleVariance;       // of the slopes of ripples finer than any cascade

const int FINEST_CASCADE = CASCADE_COUNT - 1;

struct Waves {
    vec2 slope;
    vec2 detailSlope;    // the finest waves' share of the slope
    float slopeVariance; // of the waves that are too small for the pixel
    float compression;   // positive on crests
    float pinch;         // how much of its width the water has lost: the compression times the choppiness
    float pinchVariance; // of the pinch that the pixel resolves
    float ridge;         // the pinch of all but the ripples, in standard deviations
    float foam;          // density
    float whitecap;      // 0 to 1: how much of a crest that is breaking now there is
    float gust;          // the factor on the ripples
    vec2 patchNoise;     // a broad noise and a finer one, 0 to 1
};

vec4 cascadeTexel(int i, vec2 rest, float logFootprint) {
    vec3 uvLayer = vec3(cascadeUv(i, rest), float(i));
    return textureLod(surfaceMaps, uvLayer, mipLevel(logFootprint - cascades[i].logTexelSize));
}

// `gains` has the factor on the slopes, the factor on the foam, and the artist's crispness.
void addCascade(inout Waves waves, int i, vec2 rest, float logFootprint, Shore shore, vec3 gains) {
    const float RIDGE_SHARPNESS = 2.2;
    const float MAX_RIDGE_GAIN = 2.6;
    const float MIN_TROUGH_GAIN = 0.45;
    const float CREST_GAIN = 2.6;
    const float SPILL = 0.5;
    const float MAX_VARIANCE_LOST = 0.8;
    const float ON_DISTANT_CREST = 0.8;
    float slopeGain = gains.x;
    vec4 texel = cascadeTexel(i, rest, logFootprint);
    float amplitude = coastalGain(shore, cascades[i].inverseFullDepth, cascades[i].longWaveShare);
    vec3 relative = decodeSigned(texel.xyz);
    vec3 wave = relative * cascades[i].slopeRange * slopeGain * amplitude;
    float variance = cascades[i].slopeVariance * square(slopeGain * amplitude);
    float foam = min(texel.a * gains.y * amplitude * amplitude, 1.0);
    // A real wave is steepest just under its crest, and flat in its trough.
    waves.slope += wave.xy * clamp(1.0 + RIDGE_SHARPNESS * gains.z * relative.z, MIN_TROUGH_GAIN, MAX_RIDGE_GAIN);
    waves.pinch += wave.z * cascades[i].choppiness;
    waves.compression += wave.z;
    float unresolved = unresolvedFraction(i, logFootprint);
    waves.slopeVariance += variance * unresolved;
    waves.pinchVariance += cascades[i].slopeVariance * square(cascades[i].choppiness) * (1.0 - MAX_VARIANCE_LOST * unresolved);
    waves.foam += (1.0 - waves.foam) * foam;
    // Foam is thick only while it is on its crest, or just in front of it.
    float onCrest = clamp01(CREST_GAIN * (relative.z - SPILL * dot(relative.xy, waveDirection)));
    waves.whitecap = max(waves.whitecap, foam * mix(onCrest, ON_DISTANT_CREST, unresolved));
}

// Adds ripples finer than any cascade: the last cascade again, shrunk, rotated and scaled to their variance.
void addRipples(inout Waves waves, vec2 rest, float logFootprint, float gain) {
    const float OCTAVES = 2.1;
    const mat2 ROTATION = mat2(0.8, 0.6, -0.6, 0.8);
    const float SLOPE_RANGE = 3.2; // in standard deviations
    const float MIN_UNRESOLVED = 0.1;
    vec4 texel = cascadeTexel(FINEST_CASCADE, exp2(OCTAVES) * (ROTATION * rest), logFootprint + OCTAVES);
    vec2 slope = decodeSigned(texel.xyz).xy * ROTATION;
    float unresolved = mix(MIN_UNRESOLVED, 1.0, unresolvedFraction(FINEST_CASCADE, logFootprint + OCTAVES));
    waves.slope += slope * SLOPE_RANGE * gain * sqrt(rippleVariance);
    waves.slopeVariance += rippleVariance * gain * gain * unresolved;
}

// Confines a cascade's foam to its fraction of the sea, where a uniform noise is lowest. As the noise blurs with
// distance, from 0 to 1, the mask fades to its mean.
float foamMask(int i, float noise, float blur) {
    const float SOFTNESS = 1.4;
    float fraction = cascades[i].foamFraction;
    float edgeWidth = SOFTNESS * min(fraction, 1.0 - fraction) + 1e-3;
    float mask = clamp01((fraction - noise) / edgeWidth + 0.5);
    return mix(mask, fraction, clamp01(blur));
}

// Returns the factor on the ripples. Only they answer a gust, and only in how they tilt the light.
float rippleGust(vec2 rest, float logFootprint, float noise) {
    const float MIN_VARIATION = 0.85;
    const float VARIATION_RANGE = 0.3;
    const float CONTRAST = 1.2;
    const float THRESHOLD = 0.2;
    const float MIN_GUST = 0.25;
    const float MAX_GUST = 1.8;
    float gust = clamp(CONTRAST * gustAt(rest, logFootprint) - THRESHOLD, MIN_GUST, MAX_GUST);
    return (MIN_VARIATION + VARIATION_RANGE * noise) * gust;
}

// `detailStrength` is the artist's factor on the finest waves.
Waves wavesAt(vec2 rest, float logFootprint, Shore shore, float detailStrength, float crispness) {
    // Broad noises make each repeat of a tile differ from the last. Each starts to blur at its own logFootprint.
    const float RED_BLUR_START = 4.5;
    const float GREEN_BLUR_START = 4.0;
    const float ALPHA_BLUR_START = 2.5;
    vec4 noise = patchNoiseAt(rest, logFootprint);
    float mask0 = foamMask(0, noise.r, logFootprint - RED_BLUR_START);
    float mask1 = foamMask(1, noise.g, logFootprint - GREEN_BLUR_START);
    float mask2 = foamMask(2, noise.a, logFootprint - ALPHA_BLUR_START);
    float mask3 = foamMask(3, 1.0 - noise.a, logFootprint - ALPHA_BLUR_START);
    float gust = rippleGust(rest, logFootprint, noise.r);

    // Short waves break on the crests of longer ones.
    const float LONG_CREST_GAIN = 5.0;
    const float SHORT_CREST_GAIN = 4.0;
    Waves waves = Waves(vec2(0.0), vec2(0.0), 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, gust, noise.ra);
    addCascade(waves, 0, rest, logFootprint, shore, vec3(1.0, mask0, 0.0));
    float onCrest = max(1.0 + LONG_CREST_GAIN * waves.compression, 0.0);
    addCascade(waves, 1, rest, logFootprint, shore, vec3(1.0, onCrest * mask1, crispness));
    onCrest = max(1.0 + SHORT_CREST_GAIN * waves.compression, 0.0);
    addCascade(waves, 2, rest, logFootprint, shore, vec3(1.0, onCrest * mask2, crispness));
    float longPinch = waves.pinch;
    float longVariance = waves.pinchVariance;
    addCascade(waves, 3, rest, logFootprint, shore, vec3(gust, onCrest * mask3, crispness));

    // The sharpest crests of the whole surface break too, whichever cascades they are made of.
    const float SHORT_WAVE_SHARE = 0.6;
    const float PINCH_PER_SLOPE = 0.72; // the ratio of their standard deviations
    const float BREAKING_RATE = 1.5;
    const float SPILL_PER_SLOPE = 0.8;
    const float PATCHINESS = 0.4; // crests break in some patches of sea more than in others
    float ridgeVariance = mix(longVariance, waves.pinchVariance, square(SHORT_WAVE_SHARE));
    waves.ridge = mix(longPinch, waves.pinch, SHORT_WAVE_SHARE) / (PINCH_PER_SLOPE * sqrt(ridgeVariance) + 1e-6);
    float threshold = breakingRidge + PATCHINESS * (noise.g + noise.a - 1.0) * min(breakingRidge, 2.0);
    float spill = -SPILL_PER_SLOPE * dot(waves.slope, waveDirection);
    waves.whitecap = max(waves.whitecap, clamp01(BREAKING_RATE * (waves.ridge + spill - threshold)));

    vec2 coarseSlope = waves.slope;
    float detail = gust * detailStrength;
    addCascade(waves, 4, rest, logFootprint, shore, vec3(detail, onCrest * cascades[4].foamFraction, 0.0));
    addRipples(waves, rest, logFootprint, detail);
    waves.detailSlope = waves.slope - coarseSlope;

    // Compression steepens a slope. The minimum keeps it finite where a crest folds over.
    const float STEEPENING = 1.0;
    const float MIN_JACOBIAN = 0.35;
    float leaning = crestLean * dot(coarseSlope, waveDirection);
    waves.slope /= max(1.0 - STEEPENING * waves.pinch + leaning, MIN_JACOBIAN);
    return waves;
}
