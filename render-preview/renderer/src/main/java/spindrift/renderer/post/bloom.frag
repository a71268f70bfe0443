// Resamples one level of the bloom into the next with four bilinear taps. Set by Bloom.java.
// With BRIGHT_PASS the source is the scene, and only the light that is brighter than white is kept.

uniform sampler2D source;
uniform float gain;

in vec2 screenPoint;

out vec4 color;

vec3 brightPart(vec3 exposed) {
    const float THRESHOLD = 1.0;
    const float FULL_BLOOM = 3.0;
    const float MAX_RADIANCE = 12.0; // keeps a single glint from flashing as a large blotch
    float brightest = max(exposed.r, max(exposed.g, exposed.b));
    // The blur would spread one NaN over the whole picture.
    if (brightest > THRESHOLD && !any(isnan(exposed))) {
        return exposed * smoothstep(THRESHOLD, FULL_BLOOM, brightest) * min(MAX_RADIANCE / brightest, 1.0);
    }
    return vec3(0.0);
}

vec3 tap(vec2 offsetTexels) {
    vec2 uv = 0.5 + 0.5 * screenPoint + offsetTexels / vec2(textureSize(source, 0));
    vec3 light = gain * textureLod(source, uv, 0.0).rgb;
#ifdef BRIGHT_PASS
    return brightPart(light);
#else
    return light;
#endif
}

void main() {
    const float REACH = 0.75; // texels; when halving, this gives the binomial weights 1 3 3 1
    vec3 sum = tap(vec2(-REACH, -REACH)) + tap(vec2(REACH, -REACH)) + tap(vec2(-REACH, REACH)) + tap(vec2(REACH));
    color = vec4(0.25 * sum, 1.0);
}
