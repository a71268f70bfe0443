// One ship's shadow, in its cell of the shadow atlas. Set by ShipShadowMap.java.

uniform sampler2DShadow shadowAtlas;
uniform mat4 shadowMatrix; // to the cell's clip space
uniform vec2 shadowCell;   // column and row
uniform float shadowCellsAcross;
uniform float shadowTexelSize; // metres

// Returns the fraction of the sunlight that the ship lets through to a position.
float shipSunVisibility(vec3 position) {
    const float MAX_DEPTH = 0.999; // what lies beyond the far plane is lit where nothing was drawn
    const vec3 FILTER_TEXELS = vec3(0.6, 0.35, 0.0);
    const float CELL_EDGE = 0.99; // keeps the filter out of the next cell
    vec3 clip = (shadowMatrix * vec4(position, 1.0)).xyz;
    vec2 uv = (shadowCell + 0.5 + 0.5 * clip.xy) / shadowCellsAcross;
    vec3 centre = vec3(uv, min(0.5 + 0.5 * clip.z, MAX_DEPTH));
    vec3 offset = FILTER_TEXELS / float(textureSize(shadowAtlas, 0).x);
    float filtered = 0.5 * (texture(shadowAtlas, centre + offset) + texture(shadowAtlas, centre - offset));
    return max(abs(clip.x), abs(clip.y)) < CELL_EDGE ? filtered : 1.0;
}
