@tool
extends RefCounted
## Detects what triggers the emitters that answer the sea: slams, the ends of rolls, whitecaps and surf.

const Part := preload("../package/part.gd")
const ShipMotion := preload("ship_motion.gd")
const SurfSound := preload("surf_sound.gd")

var _ocean: SpindriftOcean
var _part: Part
var _surf: SurfSound
var _motions: Dictionary[SpindriftShipSounds, ShipMotion] = {}


## [param surf] is null if there is no coast.
func _init(ocean: SpindriftOcean, part: Part, surf: SurfSound) -> void:
	_ocean = ocean
	_part = part
	_surf = surf


## Follows the ships to the ocean's time.
func update(ships: Array[SpindriftShipSounds]) -> void:
	var known := _motions
	var thresholds: Dictionary = _part.json["triggers"]
	_motions = {}
	for ship in ships:
		_motions[ship] = known[ship] if known.has(ship) else ShipMotion.new(thresholds)
		_motions[ship].update(ship, _ocean)


## Returns whether a trigger fires for an emitter on a ship, or on none. [param point] is in the world, within its reach.
func fires(trigger: String, ship: SpindriftShipSounds, point: Vector3, random: float) -> bool:
	match trigger:
		"slam":
			return _motions.has(ship) and _motions[ship].has_slammed
		"roll":
			return _motions.has(ship) and _motions[ship].has_ended_roll
		"whitecap":
			var crests := _part.table("crests")
			var row := crests.row_at(_ocean.force)
			return random < crests.value("chance", row) and _ocean.height_at(point) - _ocean.global_position.y > crests.value("height", row)
		"surf":
			var local := point - _ocean.global_position
			return _surf and _surf.crashing_height(Vector2(local.x, local.z)) > _part.json["triggers"]["surfHeight"]
	return false
