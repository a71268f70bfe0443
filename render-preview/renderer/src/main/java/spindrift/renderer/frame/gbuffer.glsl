// Reads what gbuffer.frag wrote, for a full-screen pass.
#include "frame/camera.glsl"
#include "gl/common.glsl"

uniform sampler2D gBuffer;

in vec2 screenPoint;

struct Pixel {
    vec3 position;
    vec2 rest; // where this water lies when no wave has moved it
    vec3 toCamera;
    float viewDistance; // metres
    float logFootprint; // see sampling.glsl
};

// A pixel's footprint is long and thin. The more samples are averaged, the more its width decides the filtering.
float logFootprintOf(float width, float squaredLength, float samples) {
    const float MAX_SQUARED_ANISOTROPY = 6.0; // for each sample
    return 0.5 * log2(max(square(width) / sqrt(samples), squaredLength / (MAX_SQUARED_ANISOTROPY * samples)));
}

Pixel readGBuffer() {
    vec4 texel = texelFetch(gBuffer, ivec2(gl_FragCoord.xy), 0);
    float viewDepth = texel.w;
    vec3 ray = viewRay(screenPoint);

    Pixel pixel;
    pixel.position = cameraPosition + ray * viewDepth;
    pixel.rest = texel.xy;
    pixel.toCamera = -normalize(ray);
    pixel.viewDistance = viewDepth * length(ray);
    pixel.logFootprint = logFootprintOf(viewDepth * pixelAngle, texel.z, sampleCount);
    return pixel;
}
