shader_type sky;
render_mode disable_fog;

#include "../generated/procedural_sky.gdshaderinc"
#include "sky.gdshaderinc"
