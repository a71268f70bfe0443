// One ship's shadow. Set by ShipShadowMap.java.

uniform sampler2DShadow shadowMap;
uniform mat4 sunView;
uniform vec4 shadowCell; // its column and row, the cells across the map, and the metres across a texel

// The part of the sun's light that the ship lets through to a position.
float unshaded(vec3 position) {
    vec3 seen = (sunView * vec4(position, 1.0)).xyz;
    vec3 place = vec3((shadowCell.xy + 0.5 + 0.5 * seen.xy) / shadowCell.z, min(0.5 + 0.5 * seen.z, 0.999));
    vec3 blur = vec3(0.6, 0.35, 0.0) / float(textureSize(shadowMap, 0).x);
    float lit = 0.5 * (texture(shadowMap, place + blur) + texture(shadowMap, place - blur));
    return max(abs(seen.x), abs(seen.y)) < 0.99 ? lit : 1.0;
}
