// The water, layer by layer. OPEN_SEA, OPAQUE_WATER (LOD 1) or CLEAR_WATER (LOD 0) says how much coast it knows of.
#include "water/subsurface.glsl"
#include "water/brdf.glsl"
#include "water/debug-colors.glsl"
#include "post/output.glsl"
#include "water/foam.glsl"
#include "water/rain-ripples.glsl"
#include "water/reflection.glsl"
#include "water/shallows.glsl"
#include "ships/wake-map.glsl"

uniform float reflectionStrength;
uniform float glitterStrength;
uniform float reflectionOn;
uniform float specularOn;
uniform float foamOn;

out vec4 color;

vec3 normalOf(Surface surface, vec3 toEye) {
    vec3 normal = normalize(vec3(-surface.slope.x, 1.0, -surface.slope.y));
    // A slope that faces away would be hidden by its own wave, had the grid room for it.
    return normalize(normal + max(0.02 - dot(normal, toEye), 0.0) * toEye * min(surface.variance * 1e3, 1.0));
}

void main() {
    Hit hit = pixelHit();
    Shore shore = shoreAt(hit.rest);
    Surface surface = surfaceAt(hit.rest, hit.level, shore);
    Wash wash = washAt(hit.position.xz);
    surface.slope += wash.slope;
#ifdef RAIN
    surface.slope += detailStrength * rings(hit.rest, hit.level);
    surface.variance += rainVariance();
#endif
    vec3 normal = normalOf(surface, hit.toEye);
    float sun = sunlit(shore, 0.0) * (1.0 - wash.shade);
    Shallows shallows = shallowsAt(hit, shore, normal, sun);

    // Bending the foam's patterns keeps their repeats out of line.
    vec2 bent = hit.rest + vec2(9.0, 2.5) * surface.patches + 3.0 * surface.patches.yx;
    float crests = streaked(surface.foam, bent, hit.level, square(shoaling(shore, strengths[1])));
    float density = saturate(crests * (1.05 + 1.8 * surface.compression) + shallows.foam + wash.foam);
    surface.foam = max(surface.foam, min(1.5 * wash.foam, 0.8));
    Foam foam = foamAt(density, bent, hit.level, normal, sun);
    foam.cover *= foamOn * shallows.wet;

    float depth = shallows.depth * thinning(hit, surface, normal);
    vec3 light = diffuseLight(normal, sun);
    Body body = bodyAt(depth, light, shallows.behind);

    float deviation = sqrt(0.5 * surface.variance);
    float fresnelPart = reflectionOn * reflectionStrength * roughFresnel(abs(dot(normal, hit.toEye)), deviation);
    // Steep ripples hide one another's bright backs, so a gust lies dark on the water.
    fresnelPart *= 1.0 - min(200.0 * finestVariance, 0.36) * (surface.gust - 1.0) * shore.waves;
    // Wet sand keeps some of the shine.
    float mirrored = min(fresnelPart, 1.0) * mix(0.4, 1.0, shallows.wet);
    vec3 reflected = mirrored * reflection(hit, normal, deviation);
    vec3 specular = specularOn * glitterStrength * sunLight * sun * glitter(normal, hit.toEye, sunDirection, surface.variance);

    vec3 under = mix(shallows.behind, body.scattered + body.through, shallows.wet);
    vec3 radiance = mix((1.0 - mirrored) * under + reflected + specular, foam.radiance, foam.cover);
    vec3 shown = develop(hazed(radiance, -hit.toEye, hit.range, eye.y));
#include "water/debug-views.glsl"
    color = vec4(shown, 1.0);
}
