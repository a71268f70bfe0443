// The FFT cascades, longest waves first. Set by CascadeTextures.java. A "level" is the base-2 logarithm of metres.
const int CASCADES = 5;

uniform vec4 bands[CASCADES];     // tiles to a metre, texels to a tile, the level of a texel and of the shortest wave
uniform vec4 strengths[CASCADES]; // the slope of a full byte, the slope's variance, 1 if there are waves at all,
                                  // and 1 over the depth under which they die down
uniform float waveHeight;
uniform float choppiness;
uniform vec2 downsea; // the way that the waves run

// A band spans this many doublings of wavelength.
const float BAND_OCTAVES = 2.4;

// Texel centres lie on the points that the FFT computes.
vec2 placeInTile(vec4 band, vec2 rest) {
    return rest * band.x + 0.5 / band.y;
}

// The part of a band's waves that is too short to show at a level.
float lostAt(vec4 band, float level) {
    return clamp((level + 1.3 - band.w) / BAND_OCTAVES, 0.0, 1.0);
}
