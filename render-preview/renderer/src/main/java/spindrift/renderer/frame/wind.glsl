// The wind, as in WindField.java. Set by WindUniforms.java.
#include "frame/sampling.glsl"

uniform vec2 downwind;     // the preset's direction, which does not wander
uniform vec2 windVelocity; // of the main wind, m/s
uniform vec2 windTravel;   // how far the air has moved, m
uniform float windRatio;   // the main wind's speed over the typical speed for the force
uniform sampler2D gustMap; // half the factor on the main wind
uniform vec2 gustMapOrigin;
uniform float gustMapSize; // metres

// Returns the wind's speed at a position, over the typical speed for the force.
float gustAt(vec2 position, float logFootprint) {
    return windRatio * 2.0 * sampleTiled(gustMap, position - gustMapOrigin, gustMapSize, logFootprint).r;
}
