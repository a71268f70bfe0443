// The wind, as WindField.java has it. Set by WindUniforms.java.
#include "gl/common.glsl"

uniform vec2 downwind;   // the preset's direction, which does not wander
uniform vec2 wind;       // the main wind's velocity now
uniform vec2 windTravel; // how far the air has moved
uniform sampler2D gustMap;
uniform vec4 gustTile; // its corner and its width, and the main wind as a part of the force's usual one

// The wind at a place, as a part of the force's usual one.
float gustAt(vec2 place, float level) {
    return gustTile.w * 2.0 * tiled(gustMap, place - gustTile.xy, gustTile.z, level).r;
}
