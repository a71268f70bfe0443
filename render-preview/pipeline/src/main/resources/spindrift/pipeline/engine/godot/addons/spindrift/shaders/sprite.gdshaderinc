// What spindrift and rain share. A vertex of sprites.gd has its sprite's random numbers, and its corner in UV.
#include "renderer.gdshaderinc"

uniform vec3 origin; // of the sea, in the world

varying vec2 in_sprite;
varying flat float opacity;
varying flat vec3 sky_response;
varying flat vec3 sun_response;

View view_from(mat4 camera, mat4 projection, vec2 viewport_size) {
	return View(camera[3].xyz - origin, -camera[2].xyz,  2.0 / (abs(projection[1][1]) * viewport_size.y));
}

void light() {
	SPECULAR_LIGHT += sun_response * ATTENUATION * LIGHT_COLOR / PI;
}
