// Returns three pseudo-random numbers from 0 to 1 for a cell of a grid. It needs no integers.
vec3 randomInCell(vec3 cell) {
    const vec3 IRRATIONAL_STEPS = vec3(0.754878, 0.56984, 0.618034);
    const vec2 OFFSETS = vec2(0.31, 0.73); // keep a factor from being 0
    const vec2 STRETCHES = vec2(53.0, 41.0);
    vec3 state = fract(cell * IRRATIONAL_STEPS);
    state = fract(STRETCHES.x * (state + OFFSETS.x) * (state.yzx + OFFSETS.y));
    return fract(STRETCHES.y * (state + OFFSETS.x) * (state.zxy + OFFSETS.y));
}
