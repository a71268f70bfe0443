shader_type spatial;
render_mode skip_vertex_transform, cull_disabled, specular_occlusion_disabled;

#define PRESET_HAZE
#include "../generated/open_sea.gdshaderinc"
#include "water.gdshaderinc"
