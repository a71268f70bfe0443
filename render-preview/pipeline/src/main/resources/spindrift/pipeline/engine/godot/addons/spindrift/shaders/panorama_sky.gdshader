shader_type sky;
render_mode disable_fog;

#include "../generated/panorama_sky.gdshaderinc"
#include "sky.gdshaderinc"
