// Cuts a particle out of noise: soft wisps for smoke and flame, and crisp drops as well for spray.
#include "noise/patch-noise.glsl"

in vec2 spritePosition; // -1 to 1
in vec2 noiseUv;
in vec4 particleColor;
flat in float erosion; // how much of it has come apart
flat in float spray;   // 1 for spray, else 0
flat in float noiseUvPerPixel;

out vec4 color;

// Returns the mean of two octaves of fine noise.
float dropNoise(float firstOctave, float mip) {
    const float OCTAVE_SCALE = 2.9;
    const vec2 OCTAVE_STRETCH = vec2(1.0, 1.3);
    const float OCTAVE_MIP_BIAS = 1.7;
    vec2 uv = OCTAVE_SCALE * noiseUv * OCTAVE_STRETCH;
    return 0.5 * (firstOctave + textureLod(patchNoise, uv, mipLevel(mip + OCTAVE_MIP_BIAS)).a);
}

void main() {
    const float DROPS_IN_SPRAY = 0.68;
    const float SPRAY_FLATNESS = 0.6; // spray thins less towards its rim
    float mip = log2(noiseUvPerPixel * PATCH_NOISE_TEXELS);
    vec4 noise = textureLod(patchNoise, noiseUv, mipLevel(mip));
    float falloff = clamp01(1.0 - dot(spritePosition, spritePosition));
    float pattern = mix(noise.r, dropNoise(noise.a, mip), DROPS_IN_SPRAY * spray);
    float thickness = sqrt(falloff) * pattern * mix(falloff, 1.0, SPRAY_FLATNESS * spray) - erosion;

    const float SMOKE_MIST = 0.16;
    const float SPRAY_MIST = 0.06;
    const float SMOKE_SHARPNESS = 1.6;
    const float SPRAY_SHARPNESS = 4.0;
    float mist = mix(SMOKE_MIST, SPRAY_MIST, spray) * falloff * falloff;
    float body = clamp01(thickness * mix(SMOKE_SHARPNESS, SPRAY_SHARPNESS, spray));
    color = vec4(particleColor.rgb, particleColor.a * clamp01(mist + body));
}
