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

Pixel readGBuffer() {
    const float MAX_SQUARED_ANISOTROPY = 6.0; // for each sample
    vec4 texel = texelFetch(gBuffer, ivec2(gl_FragCoord.xy), 0);
    float viewDepth = texel.w;
    vec3 ray = viewRay(screenPoint);

    // A pixel's footprint is long and thin. The more samples are averaged, the more its width decides the filtering.
    float squaredWidth = square(viewDepth * pixelAngle) / sqrt(sampleCount);
    float squaredLength = texel.z / (MAX_SQUARED_ANISOTROPY * sampleCount);

    Pixel pixel;
    pixel.position = cameraPosition + ray * viewDepth;
    pixel.rest = texel.xy;
    pixel.toCamera = -normalize(ray);
    pixel.viewDistance = viewDepth * length(ray);
    pixel.logFootprint = 0.5 * log2(max(squaredWidth, squaredLength));
    return pixel;
}
