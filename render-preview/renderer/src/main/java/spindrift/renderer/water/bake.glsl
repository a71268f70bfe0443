// Plays one set of a Spindrift bake. The editor's viewport uses this very file.
// It is valid both as GLSL 3.30 and in Godot's shading language, which converts no int to a float by itself.
// Add up the sets' xyz, and move each vertex from its rest position by the sum.

// From the set's entry in bake.json.
struct BakedSet {
    float tile;
    float period;
    float frames;
    vec3 offset;
    vec3 scale;
};

// `frames` repeats, is filtered linearly, and has frame n in layer n modulo its layers: all of them, or a ring of two.
// `rest` is the rest position along axes.u and axes.v. The result's w is the source of foam.
vec4 sampleBake(sampler2DArray frames, BakedSet baked, vec2 rest, float time, float mip) {
    float at = fract(time / baked.period) * baked.frames;
    int frame = int(at);
    int layers = textureSize(frames, 0).z;
    vec2 uv = rest / baked.tile;
    vec4 before = textureLod(frames, vec3(uv, float(frame % layers)), mip);
    vec4 after = textureLod(frames, vec3(uv, float((frame + 1) % layers)), mip);
    vec4 texel = mix(before, after, fract(at));
    return vec4(baked.offset + baked.scale * texel.rgb, texel.a);
}
