// Shades each pixel that is seen from under water. Set by UnderwaterPass.java, which defines what the pixel shows.
#include "post/output.glsl"
#include "underwater/gather-underwater.glsl"
#include "underwater/light-shafts.glsl"
#include "underwater/waterline.glsl"

uniform bool crossesLens; // whether the surface is near enough to cross the lens
uniform float waterLevel; // the height of the surface at the camera
uniform sampler2D shipColor; // the ships alone, lit as in the air
uniform sampler2D shipDepth;

out vec4 color;

const float ENDLESS_METRES = 1e5;

// What a ray meets.
struct Hit {
    vec3 radiance;
    float metres;
};

// Returns the fraction of the sunlight that gets past clouds, land and ships to a place on the surface.
float sunVisibilityAt(vec2 place, float logFootprint) {
    float pastClouds = cloudSunVisibility(place, logFootprint);
    return pastClouds * terrainSunVisibility(shoreAt(place), 0.0) * (1.0 - wakeAt(place).shadow);
}

vec3 bedRadiance(WaterMedium medium, vec3 position, float logFootprint) {
    float depth = max(-position.y, 0.0);
    vec2 entry = position.xz + depth * medium.toSun.xz / medium.toSun.y;
    float sunVisibility = sunVisibilityAt(entry, logFootprint);
    float focus = caustics(position.xz, logFootprint, depth, lookAt(position.xz).refraction);
    return groundRadiance(seaBedAt(position, logFootprint), sunVisibility * focus, 1.0) * daylightAtDepth(medium, depth);
}

// Returns the water, and near a coast the bed, that the surface mirrors.
vec3 mirroredRadiance(WaterMedium medium, Pixel pixel, vec3 ray) {
#ifdef OPEN_SEA
    return inScattering(medium, ray, 0.0, ENDLESS_METRES);
#else
    const float MIN_DESCENT = 0.01;
    const float BLUR_PER_METRE = 0.08; // ripples scatter the mirrored rays
    float depth = max(pixel.position.y - terrainHeight(pixel.position.xz), 0.0);
    float metres = depth / max(-ray.y, MIN_DESCENT);
    vec3 onBed = vec3(pixel.position.xz + metres * ray.xz, pixel.position.y - depth).xzy;
    float logFootprint = log2(exp2(pixel.logFootprint) + BLUR_PER_METRE * metres);
    return throughWater(medium, bedRadiance(medium, onBed, logFootprint), ray, 0.0, metres);
#endif
}

// Returns the view depth of the ship at a point of the picture, which is from 0 to 1.
float shipViewDepth(vec2 uv) {
    return nearDistance / max(1.0 - textureLod(shipDepth, uv, 0.0).r, nearDistance / ENDLESS_METRES);
}

// Returns a ship that stands above the water, and its opacity. The picture of the ships has no refraction, so it is read
// a little way along the refracted ray.
vec4 shipInWindow(Pixel pixel, vec3 direction) {
    const float REACH_METRES = 2.5;
    const float EDGE_FADE = 20.0;
    vec4 clip = worldToClip(pixel.position + REACH_METRES * direction);
    vec2 point = clip.xy / max(clip.w, nearDistance);
    vec2 uv = 0.5 + 0.5 * point;
    float inPicture = clamp01(EDGE_FADE * (1.0 - max(abs(point.x), abs(point.y))));
    float height = cameraPosition.y + shipViewDepth(uv) * viewRay(point).y;
    return textureLod(shipColor, uv, 0.0) * inPicture * step(pixel.position.y, height);
}

Hit surfaceHit(WaterMedium medium) {
    const float SHADOW_RIPPLE_METRES = 6.0; // for each unit of slope: refraction breaks up the edge of what hides the sun
    Pixel pixel = readGBuffer();
    WaterInputs inputs = gatherInputs(pixel);
    Underside underside = undersideAt(pixel, inputs);
    vec3 direction = windowDirection(underside);
    vec2 shaded = pixel.position.xz + SHADOW_RIPPLE_METRES * inputs.waves.slope;
    float sunVisibility = sunVisibilityAt(shaded, pixel.logFootprint);
    vec3 sun = inputs.material.specular * sunVisibility * sunLight;
    vec3 sky = sampleSkyMap(direction, underside.slopeDeviation) + refractedSun(underside, sunDirection, sun);
    vec4 ship = shipInWindow(pixel, direction);
    vec3 fromAir = sky * (1.0 - ship.a) + ship.rgb;
    vec3 mirrored = mirroredRadiance(medium, pixel, mirrorDirection(underside));
    return Hit(shadeUnderside(underside, medium, fromAir, mirrored), pixel.viewDistance);
}

vec3 hullOffset(vec2 pixel) {
    vec2 uv = pixel / screenSize;
    return shipViewDepth(uv) * viewRay(2.0 * uv - 1.0);
}

// Returns the step over the hull to the next pixel, on whichever side does not leave the hull.
vec3 hullTangent(vec3 offset, vec2 direction) {
    vec3 forwards = hullOffset(gl_FragCoord.xy + direction) - offset;
    vec3 backwards = offset - hullOffset(gl_FragCoord.xy - direction);
    return dot(forwards, forwards) < dot(backwards, backwards) ? forwards : backwards;
}

// The ship's own shader knows only the air, so this adds the light of the water around the hull.
Hit hullHit(WaterMedium medium, vec3 ray) {
    const float AMBIENT_GAIN_IN_WATER = 1.2;
    const float FOULING_ALBEDO = 0.09;
    const float MIN_SIDE_LIGHT = 0.1;
    vec3 offset = hullOffset(gl_FragCoord.xy);
    vec3 perpendicular = cross(hullTangent(offset, vec2(1.0, 0.0)), hullTangent(offset, vec2(0.0, 1.0)));
    vec3 normal = faceforward(perpendicular, ray, perpendicular) / (length(perpendicular) + 1e-12);
    float sideLight = MIN_SIDE_LIGHT + square(clamp01(1.0 + normal.y));
    vec3 fromAround = FOULING_ALBEDO * sideLight * (medium.sky + medium.sun * clamp01(0.5 + dot(normal, medium.toSun)));
    vec3 lit = AMBIENT_GAIN_IN_WATER * texelFetch(shipColor, ivec2(gl_FragCoord.xy), 0).rgb + fromAround;
    return Hit(lit * daylightAtDepth(medium, waterLevel - cameraPosition.y - offset.y), length(offset));
}

Hit firstHit(WaterMedium medium, vec3 ray) {
#if defined(SURFACE_IN_VIEW)
    return surfaceHit(medium);
#elif defined(HULL_IN_VIEW)
    return hullHit(medium, ray);
#elif defined(BED_IN_VIEW)
    Pixel pixel = readGBuffer();
    return Hit(bedRadiance(medium, pixel.position, pixel.logFootprint), pixel.viewDistance);
#else
    return Hit(vec3(0.0), ENDLESS_METRES);
#endif
}

void main() {
    if (crossesLens && lensDepth(screenPoint) < 0.0) {
        discard;
    }
    vec3 ray = normalize(viewRay(screenPoint));
    float depth = max(waterLevel - cameraPosition.y, 0.0);
    WaterMedium medium = mediumAt(cameraPosition.xz);
    Hit hit = firstHit(medium, ray);
    vec3 radiance = throughWater(medium, hit.radiance, ray, depth, hit.metres);
    radiance += lightShafts(medium, ray, depth, hit.metres);
    color = vec4(sceneOutput(radiance * depthAdaptation(medium, depth)), 1.0);
}
