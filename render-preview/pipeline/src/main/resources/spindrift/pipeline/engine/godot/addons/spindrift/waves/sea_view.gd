@tool
extends Node3D
## All that a [SpindriftOcean] draws: the water, and the preset's land. A dedicated server has none of it.

const Clipmap := preload("clipmap.gd")
const GpuWaves := preload("gpu_waves.gd")
const Part := preload("../package/part.gd")
const Uniforms := preload("../uniforms.gd")

const OPEN_SEA := preload("../shaders/open_sea.gdshader")
const COASTAL_SEA := preload("../shaders/coastal_sea.gdshader")
## The shaders' small motions repeat after this many seconds.
const TIME_WRAP := 200 * PI
const WATER_INNER_METRES := 8.0
const WATER_RINGS := 11
const LAND_HALF_CELLS := 64
const LAND_INNER_METRES := 64.0
const LAND_RINGS := 8

var water := Clipmap.new(GeometryInstance3D.SHADOW_CASTING_SETTING_OFF)
var land := Clipmap.new(GeometryInstance3D.SHADOW_CASTING_SETTING_ON)

var _waves := GpuWaves.new()
var _package: SpindriftPackage
var _force := NAN
var _coast: Part
var _coastal_foam: Array[Texture2D] = []


func _init() -> void:
	add_child(_waves)
	add_child(water)
	add_child(land)
	water.material.set_shader_parameter("waveAtlas", _waves.atlas())
	water.material.set_shader_parameter("wakeMapRadius", 1.0)


func set_mesh_detail(half_cells: int) -> void:
	water.build(half_cells, WATER_INNER_METRES, WATER_RINGS)


func set_package(package: SpindriftPackage) -> void:
	_package = package
	_force = NAN
	if package.part("coast") != _coast:
		_set_coast(package.part("coast"))
	water.material.shader = COASTAL_SEA if _coast else OPEN_SEA
	apply(package.part("look").textures())
	apply(package.part("textures").textures())


func update(force: float, time: float) -> void:
	if force != _force:
		_set_force(force)
	_waves.update(_package.part("waves"), force, time)
	apply({"time": fposmod(time, TIME_WRAP), "origin": global_position})


## Sets uniforms of the water and the land.
func apply(values: Dictionary) -> void:
	Uniforms.apply(water.material, values)
	if _coast:
		Uniforms.apply(land.material, values)


func _set_coast(coast: Part) -> void:
	_coast = coast
	_coastal_foam.clear()
	if coast:
		land.material.shader = preload("../shaders/land.gdshader")
		land.build(LAND_HALF_CELLS, LAND_INNER_METRES, LAND_RINGS)
		_coastal_foam.assign(coast.images("foam").map(ImageTexture.create_from_image))
		apply(coast.textures())


func _set_force(force: float) -> void:
	_force = force
	var look := _package.part("look").table("byForce")
	apply(_package.part("waves").table("byForce").sample(force))
	apply(look.sample(force))
	apply(look.sample_textures(force))
	if _coast:
		var row := _coast.table("foamByForce").row_at(force)
		var foam := {
			"coastalFoamBefore": _coastal_foam[floori(row)],
			"coastalFoamAfter": _coastal_foam[ceili(row)],
			"coastalFoamBlend": row - floorf(row),
		}
		apply(foam)
