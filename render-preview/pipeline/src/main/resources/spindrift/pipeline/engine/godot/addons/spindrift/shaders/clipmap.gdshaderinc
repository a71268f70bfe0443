// Places the vertices of clipmap.gd around whichever camera draws them.

uniform vec3 origin;            // of the sea, in the world
uniform float clipmapHalfCells; // from the centre of a level to its edge
uniform float clipmapLastLevel;
uniform float clipmapFinestCell; // metres

// Each level snaps to two of its cells, so vertices stay on the same water as the camera moves. The level inside is
// then off centre by up to one cell, and the hole follows it: a level has a spare row and column for that.
// `index` counts from the level's centre. Returns x and z.
vec2 clipmap_position(vec2 index, float level, vec2 camera) {
	const float MORPH_START = 0.7; // as fractions of a level's half width
	const float MORPH_END = 0.92;
	const float HORIZON_STRETCH = 40.0;
	float cell = clipmapFinestCell * exp2(level);
	vec2 centre = 2.0 * floor(camera / (2.0 * cell));
	vec2 hole_shift = floor(camera / cell) - centre;
	vec2 past_first_edge = step(0.5 - 0.5 * clipmapHalfCells, index);
	vec2 past_second_edge = step(1.5 + 0.5 * clipmapHalfCells, index);
	vec2 grid = index - past_first_edge + hole_shift * (past_first_edge - past_second_edge);

	// Towards its edge a level turns into the next one, so the two meet with no crack.
	vec2 away = abs(centre + grid - camera / cell) / clipmapHalfCells;
	float morph = smoothstep(MORPH_START, MORPH_END, max(away.x, away.y));
	bool at_horizon = level == clipmapLastLevel && max(abs(grid.x), abs(grid.y)) == clipmapHalfCells;
	return cell * (centre + (grid - morph * mod(grid, 2.0)) * (at_horizon ? HORIZON_STRETCH : 1.0));
}

// Returns the size of the cells near a position, m. It does not depend on the level, so it has no steps.
float clipmap_cell_size(vec2 position, vec3 camera) {
	const float MEAN_CELLS_PER_DISTANCE = 1.5;
	float camera_distance = distance(vec3(position.x, 0.0, position.y), camera);
	return max(clipmapFinestCell, MEAN_CELLS_PER_DISTANCE * camera_distance / clipmapHalfCells);
}

// Returns whether a point in view space is less than a margin outside the picture.
bool is_near_view(vec3 point, mat4 projection, float margin) {
	vec4 clip = projection * vec4(point, 1.0);
	vec2 clip_margin = margin * (abs(vec2(projection[0][0], projection[1][1])) + 1.0);
	return all(lessThan(abs(clip.xy), clip.w + clip_margin));
}

// Returns the metres that a pixel covers across the view, at a point in view space.
float pixel_width(vec3 point, mat4 projection, vec2 viewport_size) {
	return 2.0 * (projection * vec4(point, 1.0)).w / (abs(projection[1][1]) * viewport_size.y);
}

float squared_pixel_length(vec2 step_right, vec2 step_down) {
	return max(dot(step_right, step_right), dot(step_down, step_down));
}
