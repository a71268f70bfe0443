// GLSL that means something else, or nothing, when it is read as HLSL.

struct Frame {
    mat2 matrix;
    vec2 point;
};

const mat2 SHEAR = mat2(1.0, 2.0, -3.0, 0.5);
const float WEIGHTS[3] = float[3](0.25, -1.0, 2.0);

uniform sampler2D pattern;

mat2 turn(float angle) {
    return mat2(vec2(cos(angle), sin(angle)), vec2(-sin(angle), cos(angle)));
}

vec4 products(vec2 v, float angle) {
    Frame frame = Frame(turn(angle) * SHEAR, v);
    vec2 chain = 2.0 * frame.matrix * -frame.point * v.yx;
    vec2 fromLeft = v / 3.0 * (SHEAR + turn(angle)) + SHEAR[1] * v;
    return vec4(chain, fromLeft);
}

vec4 builtIns(vec2 v, float linear) {
    vec2 lerp = mod(v - 2.0, vec2(0.7, -0.6));
    float frac = fract(-linear) + atan(-v.s, v.t - 0.5) + inversesqrt(linear) + mod(-linear, 0.3);
    float either = any(lessThan(v, vec2(0.5))) ? WEIGHTS[1] : WEIGHTS[2];
    return vec4(mix(lerp, vec2(vec3(linear).xyz), 0.25), frac, either);
}

vec4 sampleOf(sampler2D map, vec2 uv) {
    return textureLod(map, uv, 0.0) + texelFetch(map, textureSize(map, 0) / ivec2(2, 3), 0);
}

vec4 textures(vec2 uv) {
    mat2 turn = turn(uv.x);
    return sampleOf(pattern, turn * uv) + texture(pattern, uv.yx);
}
