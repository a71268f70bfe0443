@tool
extends RefCounted
## The settings of a sound that plays more often as the wind gets louder.

const Clip := preload("clip.gd")
const Part := preload("../package/part.gd")
const Random := preload("random.gd")
const Table := preload("../package/table.gd")

var name: String
var trigger: String
var clips: Array[Clip] = []
## The distance within which it has its full volume, in metres.
var reference_distance: float
## Its own gain in dB over the distance, or null.
var attenuation: Table
## How near a whitecap or the surf must break, in metres.
var reach: float
## Its place in the world, or on a ship of the package's reference length.
var position: Vector3

var _json: Dictionary
var _waits: Table
var _active: PackedFloat64Array
var _volume_db: float
var _volume_at_rms: float
var _follow: float


func _init(part: Part, json: Dictionary, all_clips: Array[Clip]) -> void:
	var place: PackedFloat64Array = json["position"]
	var waits: String = json["waits"]
	_json = json
	_waits = part.table(waits)
	_active = json["active"]
	_volume_db = json["volume"]
	_volume_at_rms = json["volumeAtRms"]
	_follow = json["follow"]
	position = Vector3(place[0], place[1], place[2])
	name = json["name"]
	trigger = json["trigger"]
	reference_distance = json["attenuation"]["referenceDistance"]
	reach = json["reach"]
	if json["attenuation"]["model"] == "curve":
		var gains: String = json["attenuation"]["table"]
		attenuation = part.table(gains)
	for index: int in json["clips"]:
		clips.append(all_clips[index])


func is_in_world() -> bool:
	return _json["on"] == "world"


## Returns whether it plays with no ship. If there are none, the listener replaces the first.
func needs_no_ship(ship_count: int) -> bool:
	return is_in_world() or (_json["on"] == "lead-ship" and ship_count == 0)


func is_on_ship(ship: SpindriftShipSounds, ship_index: int) -> bool:
	match _json["on"]:
		"lead-ship":
			return ship_index == 0
		"every-ship":
			return true
		"burning-ships":
			return ship.burning
		"named-ship":
			return ship.ship_name == _json["ship"]
	return false


## A range that ends at 0 dB has no upper limit.
func is_active(rms: float) -> bool:
	return rms >= _active[0] and minf(rms, 0) <= _active[1]


## Returns the wait at a fraction of the way from the shortest to the longest, in seconds.
func wait(rms: float, fraction: float) -> float:
	var row := _waits.row_at(rms)
	var shortest: float = _waits.value("shortest", row)
	var longest: float = _waits.value("longest", row)
	return lerpf(shortest, longest, fraction)


## [param random] is from 0 to 1, here and for the pitch.
func volume_db(rms: float, random: float) -> float:
	var added: PackedFloat64Array = _json["randomVolume"]
	return _volume_db + _follow * (rms - _volume_at_rms) + lerpf(added[0], added[1], random)


func pitch_scale(random: float) -> float:
	var semitones: PackedFloat64Array = _json["pitch"]
	return pow(2, lerpf(semitones[0], semitones[1], random) / 12)


## Returns the key of its random numbers on a ship, in a schedule that started at a step.
func random_key(first_step: int, ship_index: int) -> int:
	var own_seed: int = _json["seed"]
	var name_hash: int = _json["nameHash"]
	return Random.derive_key(own_seed + first_step, name_hash, ship_index)
