shader_type spatial;
render_mode skip_vertex_transform, cull_disabled;

#include "../generated/open_sea.gdshaderinc"
#include "water.gdshaderinc"
