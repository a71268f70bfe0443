@tool
extends RefCounted
## The gains of the wind's tracks for a force and a listener, and the power of their mix at each step of the clock.

const Clip := preload("clip.gd")
const Part := preload("../package/part.gd")
const Table := preload("../package/table.gd")
const WindTrack := preload("wind_track.gd")

const MAX_CACHED_STEPS := 4096

var tracks: Array[WindTrack] = []
## The sea's calm and rough loops, if it has a sound.
var sea_tracks: Array[WindTrack] = []
## The gain of each layer's normalised loop, and the factor on it for the layer's overlays.
var gains := Vector3.ZERO
var overlays := 0.0
## The meter's time constants, in seconds.
var attack := 0.0
var release := 0.0
## The gain of all sound after the meter, in dB.
var master_db := 0.0

var _by_force: Table
var _sea_gains := Vector2.ZERO
var _zones: Array
var _frames_per_step: int
var _mean_loop_power := Vector3.ZERO
var _mean_overlay_power := Vector3.ZERO
# Each layer's power at a step is the same at every force.
var _loop_powers: Dictionary[int, Vector3] = {}
var _overlay_powers: Dictionary[int, Vector3] = {}
var _force := NAN
var _listener := Vector3.ZERO


func _init(part: Part, clips: Array[Clip]) -> void:
	_by_force = part.table("byForce")
	_frames_per_step = part.json["rate"] / part.json["stepsPerSecond"]
	_zones = part.json["zones"]
	var sea_loops: Array = part.json["seaTracks"]
	for index in sea_loops.size():
		sea_tracks.append(WindTrack.new(part, "seaTracks", index, clips))
	var listed: Array = part.json["windTracks"]
	for index in listed.size():
		var track := WindTrack.new(part, "windTracks", index, clips)
		tracks.append(track)
		if track.clip.loops:
			_mean_loop_power[track.layer] += track.mean_power
		else:
			_mean_overlay_power[track.layer] += track.mean_power


## Sets the gains so that the mix has the keyed level on average. Returns whether the meter's reading may have changed.
func tune(force: float, listener: Vector3) -> bool:
	if force == _force and listener == _listener:
		return false
	var before: Array = [_force, gains, overlays]
	_force = force
	_listener = listener
	var row := _by_force.row_at(force)
	_sea_gains = _by_force.value("seaGains", row)
	var aloft_heights: Vector2 = _by_force.value("aloftHeights", row)
	var aloft_forces: float = _by_force.value("aloftForces", row)
	var heard_row := _by_force.row_at(force + aloft_forces * smoothstep(aloft_heights.x, aloft_heights.y, listener.y))
	var outside_shares: Vector3 = _by_force.value("shares", heard_row)
	var shares := outside_shares
	var zone_db := 0.0
	for zone: Dictionary in _zones:
		var weight := _zone_weight(zone, listener)
		var listed: PackedFloat64Array = zone["shares"]
		var inside_shares := Vector3(listed[0], listed[1], listed[2])
		var inside_db: float = zone["level"]
		shares = shares.lerp(inside_shares if inside_shares else outside_shares, weight)
		zone_db = lerpf(zone_db, inside_db, weight)
	var level_db: float = _by_force.value("level", heard_row)
	var layer_gains: Vector3 = _by_force.value("layerGains", row)
	var calm_fade: float = _by_force.value("calmFade", row)
	overlays = _by_force.value("overlays", heard_row)
	attack = _by_force.value("attack", row)
	release = _by_force.value("release", row)
	master_db = _by_force.value("master", row)
	var mean_power := (shares * shares).dot(_mean_loop_power + overlays * overlays * _mean_overlay_power)
	var level := calm_fade * db_to_linear(level_db + zone_db)
	gains = shares * layer_gains * level / sqrt(mean_power) if mean_power > 0 else Vector3.ZERO
	return before != [_force, gains, overlays]


## Returns the factor on a track's normalised clip.
func gain_of(track: WindTrack) -> float:
	if track in sea_tracks:
		return _sea_gains[track.layer]
	return gains[track.layer] * (1.0 if track.clip.loops else overlays)


## Returns the mean square of the mix in the step that ends at [param step]. Unrelated sounds add by power.
func power(step: int) -> float:
	if not _loop_powers.has(step):
		_measure(step)
	return (gains * gains).dot(_loop_powers[step] + overlays * overlays * _overlay_powers[step])


func _measure(step: int) -> void:
	if _loop_powers.size() >= MAX_CACHED_STEPS:
		_loop_powers.clear()
		_overlay_powers.clear()
	var of_loops := Vector3.ZERO
	var of_overlays := Vector3.ZERO
	for track in tracks:
		var track_power := track.power((step - 1) * _frames_per_step, step * _frames_per_step)
		if track.clip.loops:
			of_loops[track.layer] += track_power
		else:
			of_overlays[track.layer] += track_power
	_loop_powers[step] = of_loops
	_overlay_powers[step] = of_overlays


static func _zone_weight(zone: Dictionary, listener: Vector3) -> float:
	var centre: PackedFloat64Array = zone["centre"]
	var radius: float = zone["radius"]
	var top: float = zone["height"]
	var blend: float = zone["blend"]
	var distance := Vector2(centre[0], centre[1]).distance_to(Vector2(listener.x, listener.z))
	return (1 - smoothstep(radius, radius + blend, distance)) * (1 - smoothstep(top, top + blend, listener.y))
