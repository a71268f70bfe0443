// A part of the artist's model. Set by MeshCache.java.
#include "gl/common.glsl"

uniform vec3 paintColor;
uniform float paintIsCloth;
uniform sampler2D paintMap;

// Where the texture is clear, the pixel is dropped.
vec3 paintAt(vec2 uv) {
    #ifdef BUILT_IN
    return paintColor;
#else
    vec4 texel = texture(paintMap, uv);
    if (texel.a < 0.4) {
        discard;
    }
    return paintColor * srgbToLinear(texel.rgb);
#endif
}
