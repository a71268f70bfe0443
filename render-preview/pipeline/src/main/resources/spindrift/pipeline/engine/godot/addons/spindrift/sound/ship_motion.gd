@tool
extends RefCounted
## Watches a ship for the moments at which its bow slams, and at which it comes to the end of a roll.

const GRAVITY := 9.81
## The water is measured this many of the ship's lengths ahead of its middle, and averaged over the second.
const BOW_LENGTHS := 0.33
const SAMPLE_LENGTHS := 0.025
## After a longer step of time, in seconds, the motion is not known.
const MAX_STEP_SECONDS := 1.0

## Whether each happened in the last update.
var has_slammed := false
var has_ended_roll := false

var _json: Dictionary
var _time := NAN
var _bow_depth := NAN
var _slamming := false
var _roll := NAN
var _roll_direction := 0.0
var _last_end := NAN


## Takes the sound part's [code]triggers[/code].
func _init(json: Dictionary) -> void:
	_json = json


func update(ship: SpindriftShipSounds, ocean: SpindriftOcean) -> void:
	var seconds := ocean.time - _time
	if seconds == 0:
		return
	_time = ocean.time
	var bow := ship.place(Vector3(0, 0, -BOW_LENGTHS), 1)
	var depth := ocean.height_at(bow, SAMPLE_LENGTHS * ship.length) - bow.y
	var slam_froude: float = _json["slamFroude"]
	var climb := (depth - _bow_depth) / seconds / (slam_froude * sqrt(GRAVITY * ship.length))
	_bow_depth = depth
	has_slammed = seconds > 0 and seconds < MAX_STEP_SECONDS and climb > 1 and not _slamming
	_slamming = climb > 1 or (_slamming and climb > 0)
	_update_roll(rad_to_deg(asin(clampf(ship.global_basis.x.normalized().y, -1, 1))))


func _update_roll(degrees: float) -> void:
	var direction := signf(degrees - _roll)
	var reversed := direction * _roll_direction < 0
	has_ended_roll = reversed and absf(_roll - _last_end) >= _json["rollDegrees"]
	_last_end = _roll if reversed else _last_end
	_roll_direction = direction if direction != 0 else _roll_direction
	_roll = degrees
