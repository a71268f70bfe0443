// One of the four passes of the inverse FFT: two along x, then two along z. It is the Cooley-Tukey split of 128 into
// 16 times 8, and the first pass along an axis leaves out the waves beyond MAX_WAVES, which are 0.
#include "fft/layout.glsl"
#include "gl/common.glsl"

uniform sampler2D fftInput;
uniform int fftPass; // 0 to 3

const int FIRST_RADIX = 16;
const int SECOND_RADIX = 8;

// Returns a number of 128ths of a turn as a complex number.
vec2 twiddle(int steps) {
    int wrapped = ((steps + FFT_SIZE / 2) & (FFT_SIZE - 1)) - FFT_SIZE / 2;
    float angle = 2.0 * PI * float(wrapped) / float(FFT_SIZE);
    return vec2(cos(angle), sin(angle));
}

// Sums `count` texels that lie `stride` apart. The first is turned by `firstSteps`, and each next one by `steps` more.
vec4 turnedSum(ivec2 first, ivec2 stride, int count, int firstSteps, int steps) {
    vec2 turn = twiddle(firstSteps);
    vec2 turnStep = twiddle(steps);
    vec4 sum = vec4(0.0);
    for (int i = 0; i < count; i++) {
        vec4 texel = texelFetch(fftInput, first + i * stride, 0);
        sum += vec4(complexProduct(texel.xy, turn), complexProduct(texel.zw, turn));
        turn = complexProduct(turn, turnStep);
    }
    return sum;
}

vec4 fftTexel(ivec2 pixel) {
    ivec2 axis = fftPass < 2 ? ivec2(1, 0) : ivec2(0, 1);
    int along = pixel.x * axis.x + pixel.y * axis.y;
    ivec2 line = pixel - along * axis;
    int tile = along / FFT_SIZE;
    int index = along - tile * FFT_SIZE;
    int phase = index & (FIRST_RADIX - 1);
    if ((fftPass & 1) == 1) {
        return turnedSum(line + (tile * FFT_SIZE + phase) * axis, FIRST_RADIX * axis, SECOND_RADIX, 0, index);
    }
    int remainder = index / FIRST_RADIX;
    int count = (SPECTRUM_SIZE - 1 - remainder) / SECOND_RADIX + 1;
    ivec2 first = line + (tile * SPECTRUM_SIZE + remainder) * axis;
    return turnedSum(first, SECOND_RADIX * axis, count, -MAX_WAVES * phase, SECOND_RADIX * phase);
}
