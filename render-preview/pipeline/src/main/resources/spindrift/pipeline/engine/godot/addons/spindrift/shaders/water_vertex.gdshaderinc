// Moves the water's mesh by the waves and the wakes. Include clipmap.gdshaderinc first.

varying vec2 rest_position;

void vertex() {
	vec3 camera = MAIN_CAM_INV_VIEW_MATRIX[3].xyz - origin;
	rest_position = clipmap_position(VERTEX.xz, VERTEX.y + float(INSTANCE_ID), camera.xz);
	vec3 position = vec3(rest_position.x, 0.0, rest_position.y);
	float cell_size = clipmap_cell_size(rest_position, camera);
	float reach = 4.0 * (cell_size + waveHeight) + 1.0;
	if (is_near_view((VIEW_MATRIX * vec4(position + origin, 1.0)).xyz, PROJECTION_MATRIX, reach)) {
		position += displacementAt(rest_position, cell_size);
		position.y += wakeHeightAt(position.xz);
	}
	VERTEX = (VIEW_MATRIX * vec4(position + origin, 1.0)).xyz;
	NORMAL = VIEW_MATRIX[1].xyz;

	// Water beyond the camera's far plane is drawn just in front of it, so the sea reaches the horizon.
	const float FAR_PLANE_GAP = 2e-6;
	vec4 clip = PROJECTION_MATRIX * vec4(VERTEX, 1.0);
	POSITION = vec4(clip.xy, max(clip.z, (CLIP_SPACE_FAR + FAR_PLANE_GAP) * clip.w), clip.w);
}
