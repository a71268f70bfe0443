// The atlas has every mip level of every tile, because not all engines make mipmaps of a render target. In a tile's
// cell, level 0 is on the left and the others are stacked on its right. Each has a border of one texel that wraps.
#include "fft/layout.glsl"

const ivec2 ATLAS_CELL = ivec2(196, 142);
const int LAST_LEVEL = 7;

// Returns the corner of a level's border in its cell.
ivec2 levelCorner(int level) {
    int above = FFT_SIZE - ((2 * FFT_SIZE) >> level) + 2 * (level - 1);
    return level == 0 ? ivec2(0, 0) : ivec2(FFT_SIZE + 2, above);
}
