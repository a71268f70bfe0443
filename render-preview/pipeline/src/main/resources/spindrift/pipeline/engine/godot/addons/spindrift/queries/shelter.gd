@tool
extends RefCounted
## How the coast and the weather zones scale the waves, from the package's maps and tables.

const Part := preload("../package/part.gd")
const Table := preload("../package/table.gd")

var has_coast := false
var has_zones := false

var _coast: Part
var _heightmap: Image
var _shore_map: Image
var _shelf_slope: float
var _shoaling: Table
var _look := {}


func set_package(package: SpindriftPackage) -> void:
	_shoaling = package.part("waves").table("shoaling")
	if package.part("coast") != _coast:
		_coast = package.part("coast")
		has_coast = _coast != null
		if has_coast:
			_heightmap = _coast.texture_image("heightmap")
			_shore_map = _coast.texture_image("shoreMap")
			_shelf_slope = _coast.json["shelfSlope"]


## Takes a sample of the look's table.
func set_look(values: Dictionary) -> void:
	_look = values
	has_zones = values["zoneCount"] > 0


## Returns the depth that limits the waves, m.
func effective_depth(point: Vector2) -> float:
	var size: float = _look["shoreMapSize"]
	return _sample(_shore_map, point / size) + _shelf_slope * _beyond(point, Vector2(size, size))


## Returns the factor on a cascade's waves at a depth, which is given as a multiple of its full depth.
func shoaling(relative_depth: float) -> float:
	return _shoaling.value("factor", _shoaling.row_at(relative_depth))


## Returns the height of the ground. Beyond the heightmap it only goes on falling.
func ground_height(point: Vector2) -> float:
	var extent: Vector2 = _look["terrainExtent"]
	var heights: Vector2 = _look["terrainHeightRange"]
	var edge := lerpf(heights.x, heights.y, _sample(_heightmap, point / extent))
	var beyond := _beyond(point, extent)
	return minf(edge, 0) - _shelf_slope * beyond if beyond > 0 else edge


## Returns the weather zones' factor on the waves. Where they overlap, the later one wins.
func zone_scale(point: Vector2) -> float:
	var scale := 1.0
	for i: int in _look["zoneCount"]:
		var centre: Vector2 = _look["zones_centre"][i]
		var radius: float = _look["zones_radius"][i]
		var blend: float = _look["zones_blend"][i]
		var inside: float = _look["zones_waveScale"][i]
		scale = lerpf(inside, scale, smoothstep(0, blend, point.distance_to(centre) - radius))
	return scale


static func _beyond(point: Vector2, extent: Vector2) -> float:
	var outside := point.abs() - extent / 2
	return maxf(maxf(outside.x, outside.y), 0)


# Returns the red of a map whose corners are samples. `offset` is from its centre, in map widths.
static func _sample(map: Image, offset: Vector2) -> float:
	return interpolate(map, (offset + Vector2(0.5, 0.5)).clampf(0, 1) * Vector2(map.get_size() - Vector2i.ONE)).r


## Returns an image's colour between its texels.
static func interpolate(map: Image, texel: Vector2) -> Color:
	var low := Vector2i(texel)
	var high := (low + Vector2i.ONE).min(map.get_size() - Vector2i.ONE)
	var upper := map.get_pixelv(low).lerp(map.get_pixel(high.x, low.y), texel.x - low.x)
	var lower := map.get_pixel(low.x, high.y).lerp(map.get_pixelv(high), texel.x - low.x)
	return upper.lerp(lower, texel.y - low.y)
