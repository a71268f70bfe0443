// The last two passes: a coarse copy of the waves and foam, and from that and the full ones the atlas.
#include "fft/atlas.glsl"
#include "water/cascades.glsl"

uniform sampler2D fftResult;
uniform sampler2D currentFoam;
uniform sampler2D coarseCopy;
uniform float rmsHeights[CASCADE_COUNT];
uniform float meanLevels[CASCADE_COUNT];

const int COARSE_LEVEL = 3;

// Returns the displacement in metres, or the slopes and the compression in slope ranges with the foam's density.
vec4 fullTexel(ivec2 tile, ivec2 texel) {
    vec3 waves = texelFetch(fftResult, tile * FFT_SIZE + texel, 0).xyz;
    if (tile.y == DISPLACEMENT_ROW) {
        return vec4(waves * rmsHeights[tile.x] + vec3(0.0, meanLevels[tile.x], 0.0), 0.0);
    }
    vec4 foam = texelFetch(currentFoam, ivec2(tile.x * FFT_SIZE, 0) + texel, 0);
    return vec4(clamp(waves, -1.0, 1.0), foam.x + foam.y);
}

vec4 meanOfFull(ivec2 tile, ivec2 texel, int level) {
    int side = 1 << level;
    vec4 sum = vec4(0.0);
    for (int i = 0; i < side * side; i++) {
        sum += fullTexel(tile, texel * side + ivec2(i & (side - 1), i >> level));
    }
    return sum / float(side * side);
}

vec4 meanOfCoarse(ivec2 tile, ivec2 texel, int level) {
    int shift = level - COARSE_LEVEL;
    int side = 1 << shift;
    ivec2 corner = tile * (FFT_SIZE >> COARSE_LEVEL) + texel * side;
    vec4 sum = vec4(0.0);
    for (int i = 0; i < side * side; i++) {
        sum += texelFetch(coarseCopy, corner + ivec2(i & (side - 1), i >> shift), 0);
    }
    return sum / float(side * side);
}

vec4 coarseTexel(ivec2 pixel) {
    int size = FFT_SIZE >> COARSE_LEVEL;
    ivec2 tile = pixel / size;
    return meanOfFull(tile, pixel - tile * size, COARSE_LEVEL);
}

vec4 atlasTexel(ivec2 pixel) {
    ivec2 tile = pixel / ATLAS_CELL;
    ivec2 inCell = pixel - tile * ATLAS_CELL;
    int level = 0;
    for (int i = 1; i <= LAST_LEVEL; i++) {
        ivec2 corner = levelCorner(i);
        level = inCell.x >= corner.x && inCell.y >= corner.y ? i : level;
    }
    int size = FFT_SIZE >> level;
    ivec2 bordered = inCell - levelCorner(level);
    if (max(bordered.x, bordered.y) > size + 1) {
        return vec4(0.0);
    }
    ivec2 texel = (bordered + size - 1) & ivec2(size - 1);
    if (level < COARSE_LEVEL) {
        return meanOfFull(tile, texel, level);
    }
    return meanOfCoarse(tile, texel, level);
}
