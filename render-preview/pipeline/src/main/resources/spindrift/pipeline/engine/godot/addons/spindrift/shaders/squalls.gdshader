// Draws the squalls as a table. Alpha is their cover, across by bearing and down by the sky's setting.
shader_type canvas_item;
render_mode blend_disabled, unshaded;

#include "../generated/squalls.gdshaderinc"

uniform vec2 targetSize;

void fragment() {
	vec2 at = floor(UV * targetSize) / (targetSize - 1.0);
	COLOR = vec4(squallRadiance(), squallCoverAt(vec2(cos(TAU * at.x), sin(TAU * at.x)), at.y));
}
