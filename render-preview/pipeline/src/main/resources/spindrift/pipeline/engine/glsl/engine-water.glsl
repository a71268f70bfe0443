// The editor's water for an engine. It reads the waves from the atlas, and splits the shading by source of light.
#include "lighting/haze.glsl"
#include "water/displacement.glsl"
#include "water/gather-inputs.glsl"
#include "water/shading/shade-water.glsl"
#include "engine-shore.glsl"
#include "fft/atlas.glsl"

uniform sampler2D waveAtlas;
uniform float gustContrast;
uniform float gustSlide; // the time times the package's gustSlidePerSecond, wrapped at 2

// The package's gust map has two noises that scroll against each other, as in WindField.java.
float gustAt(vec2 position, float logFootprint) {
    vec2 inTile = position - gustMapOrigin;
    float slide = gustSlide * gustMapSize;
    float first = sampleTiled(gustMap, inTile + vec2(slide, 0.0), gustMapSize, logFootprint).r;
    float second = sampleTiled(gustMap, inTile + vec2(-slide, 0.5 * slide), gustMapSize, logFootprint).g;
    return windRatio * (1.0 + gustContrast * tanh(first + second));
}

vec4 atlasLevel(ivec2 tile, vec2 uv, int level) {
    vec2 corner = vec2(tile * ATLAS_CELL + levelCorner(level) + 1);
    vec2 atlasSize = vec2(ivec2(CASCADE_COUNT, 2) * ATLAS_CELL);
    return textureLod(waveAtlas, (corner + fract(uv) * float(FFT_SIZE >> level)) / atlasSize, 0.0);
}

vec4 sampleAtlas(ivec2 tile, vec2 uv, float mip) {
    float level = clamp(mip, 0.0, float(LAST_LEVEL));
    int finer = int(level);
    vec4 texel = atlasLevel(tile, uv, finer);
    if (level > float(finer)) {
        texel = mix(texel, atlasLevel(tile, uv, finer + 1), level - float(finer));
    }
    return texel;
}

// Encodes the slopes and the compression as decodeSigned() expects them.
vec4 cascadeTexel(int i, vec2 rest, float logFootprint) {
    vec4 texel = sampleAtlas(ivec2(i, SURFACE_ROW), cascadeUv(i, rest), logFootprint - cascades[i].logTexelSize);
    return vec4((texel.xyz * 127.0 + 128.0) / 255.0, texel.w);
}

vec3 cascadeDisplacement(int i, vec2 rest, float logCellSize) {
    ivec2 tile = ivec2(i, DISPLACEMENT_ROW);
    float mip = logCellSize - cascades[i].logTexelSize;
    BicubicTaps taps = bicubicTaps(rest * cascades[i].tilesPerMetre * float(FFT_SIZE), float(FFT_SIZE));
    vec4 low = mix(
        sampleAtlas(tile, vec2(taps.high.x, taps.low.y), mip), sampleAtlas(tile, taps.low, mip), taps.lowWeight.x);
    vec4 high = mix(
        sampleAtlas(tile, taps.high, mip), sampleAtlas(tile, vec2(taps.low.x, taps.high.y), mip), taps.lowWeight.x);
    return mix(high, low, taps.lowWeight.y).xyz;
}

// Returns how far the waves move the water at a rest position, without those that a mesh's cells are too large for.
vec3 displacementAt(vec2 rest, float cellSize) {
    float logCellSize = log2(cellSize);
    Shore shore = shoreAt(rest);
    vec3 sum = surfDisplacementAt(rest, cellSize, shore);
    for (int i = 0; i < CASCADE_COUNT; i++) {
        float gain = displacementGain(i, logCellSize, shore);
        if (gain > 0.0) {
            sum += gain * cascadeDisplacement(i, rest, logCellSize);
        }
    }
    return sum;
}

// The water's radiance is the sum of three responses, each times the engine's light of that kind.
// This one is to ambient light. `bed` is WaterInputs.bed.sky.
vec3 skyResponse(WaterSurface surface, WaterMaterial material, vec3 bed) {
    return shadeWater(surface, material, WaterLight(sunDirection, vec3(0.0), 1.0, vec3(1.0), vec3(0.0), bed)).radiance;
}

// The response to a light that comes from one direction. `bed` is WaterInputs.bed.sun.
vec3 sunResponse(WaterSurface surface, WaterMaterial material, vec3 toLight, vec3 bed) {
    return shadeWater(surface, material, WaterLight(toLight, vec3(1.0), 1.0, vec3(0.0), vec3(0.0), bed)).radiance;
}

// The response to the environment along reflectionDirection().
float reflectionResponse(WaterSurface surface, WaterMaterial material) {
    WaterShading shading = shadeWater(surface, material, WaterLight(UP, vec3(0.0), 0.0, vec3(0.0), vec3(1.0), vec3(0.0)));
    return shading.reflection.g * (1.0 - shading.foamCover);
}

// An engine has no planar reflection, so the land's is found in the heightmap. Returns its response to ambient light,
// already times the fraction of the environment that it hides, and that fraction.
vec4 reflectedLand(vec3 position, WaterSurface surface) {
#ifdef OPEN_SEA
    return vec4(0.0);
#else
    const int STEPS = 6;
    const float FIRST_STEP_METRES = 3.0;
    const float STEP_GROWTH = 2.6;
    const float SOFT_ANGLE = 0.06;
    const float LIGHT_OVER_AMBIENT = 2.6; // sun and sky together
    vec3 ray = reflect(-surface.toCamera, normalize(surface.normal + UP));
    float steepest = -1.0;
    float along = FIRST_STEP_METRES;
    for (int i = 0; i < STEPS; i++) {
        steepest = max(steepest, (terrainHeight(position.xz + along * ray.xz) - position.y) / along);
        along *= STEP_GROWTH;
    }
    float hidden = smoothstep(-SOFT_ANGLE, SOFT_ANGLE, steepest - abs(ray.y)) * step(0.0, steepest) * reflectionCoherence(surface);
    return hidden * vec4(LIGHT_OVER_AMBIENT * mix(grassColor, rockColor, 0.5), 1.0);
#endif
}
