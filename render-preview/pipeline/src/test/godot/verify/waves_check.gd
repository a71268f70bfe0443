extends "check.gd"
## The waves that the GPU computes against `spindrift probe`.

const TexturePass := preload("../addons/spindrift/waves/texture_pass.gd")

const GRID := 32
const GRID_METRES := 1531.0
const LIMIT_PERCENT := 2.0
const SHADER := """
shader_type canvas_item;
render_mode blend_disabled, unshaded;
#include "res://addons/spindrift/generated/%s_sea.gdshaderinc"
void fragment() {
	COLOR = vec4(displacementAt(%f * (UV - 0.5), 0.01), 1.0);
}
"""


func draws() -> bool:
	return true


func run() -> void:
	for force: float in [0.6, 2, 4.4, 7.1, 12]:
		await _compare("empty-open-sea", force, 17.3 * force)
	await _compare("empty-open-sea", 5, 86400.7)
	await _compare("empty-headland-surf", 8, 12.9)
	for force: float in [3, 9]:
		await _compare("empty-surf-beach", force, 31.4)
	await _compare("empty-river-mouth", 5, 3.1)


func _compare(preset: String, force: float, time: float) -> void:
	var ocean := add_ocean(preset)
	ocean.force = force
	ocean.time = time
	await frames(2)
	var displacements := await _displacements(ocean)
	var points := PackedVector3Array()
	for z in GRID:
		for x in GRID:
			var moved := displacements.get_pixel(x, z)
			points.append(GRID_METRES * (Vector3(x + 0.5, 0, z + 0.5) / GRID - Vector3(0.5, 0, 0.5)) + Vector3(moved.r, moved.g, moved.b))
	var probed := probe(preset, force, time, points)
	var heights := PackedFloat64Array()
	var expected := PackedFloat64Array()
	for i in points.size():
		# On dry land the probe gives 0, and the ground hides the water's vertices.
		if probed[i] != 0:
			heights.append(points[i].y)
			expected.append(probed[i])
	var error := error_percent(heights, expected)
	expect(error < LIMIT_PERCENT, "%s, force %.1f at %.1f s: heights are off by %.2f %%" % [preset, force, time, error])
	ocean.free()


# Runs the function that moves the water's vertices over a grid, with the water's own uniforms.
func _displacements(ocean: SpindriftOcean) -> Image:
	var shader := Shader.new()
	shader.code = SHADER % ["coastal" if ocean.package.part("coast") else "open", GRID_METRES]
	var grid := TexturePass.new(shader, Vector2i(GRID, GRID))
	for uniform: Dictionary in shader.get_shader_uniform_list():
		var uniform_name: String = uniform["name"]
		grid.material.set_shader_parameter(uniform_name, ocean.water_material().get_shader_parameter(uniform_name))
	add_child(grid)
	grid.run()
	await frames(2)
	grid.queue_free()
	return grid.get_texture().get_image()
