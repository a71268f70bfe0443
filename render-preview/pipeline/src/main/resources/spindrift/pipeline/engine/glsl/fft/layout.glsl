// The sizes of the images that an engine's FFT passes through. Each has a tile for every cascade, side by side.

const int FFT_SIZE = 128;
const int MAX_WAVES = 32;     // per tile, of a cascade's shortest wave
const int SPECTRUM_SIZE = 65; // from -MAX_WAVES to MAX_WAVES

// The rows of tiles.
const int DISPLACEMENT_ROW = 0;
const int SURFACE_ROW = 1;

// A second FFT gives the crests at earlier times, in this many rows of tiles with four times in each.
const int PAST_CREST_ROWS = 8;

vec2 complexProduct(vec2 a, vec2 b) {
    return vec2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

vec2 timesI(vec2 z) {
    return vec2(-z.y, z.x);
}
