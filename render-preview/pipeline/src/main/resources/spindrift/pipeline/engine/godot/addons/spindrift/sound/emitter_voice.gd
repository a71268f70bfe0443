@tool
extends AudioStreamPlayer3D
## Plays one emitter's sound, moves with its ship, and frees itself when it is over.

var _event: SpindriftSoundEvent
var _near_db: float
var _ship: SpindriftShipSounds
var _on_ship: Vector3


## [param master_db] is added to the event's volume.
func _init(event: SpindriftSoundEvent, master_db: float) -> void:
	top_level = true
	position = event.position
	stream = event.clip.stream()
	volume_db = event.volume_db + master_db + linear_to_db(event.clip.gain)
	# As in the editor, it is no louder inside the reference distance, and distance does not muffle it.
	max_db = volume_db
	unit_size = event.reference_distance
	attenuation_filter_db = 0
	pitch_scale = event.pitch_scale
	_event = event
	_near_db = volume_db
	_ship = null if event.stays else event.ship
	if _ship:
		_on_ship = _ship.to_local(event.position)
	finished.connect(queue_free)


func _ready() -> void:
	_follow_attenuation()
	play()


func _process(_delta: float) -> void:
	if is_instance_valid(_ship) and _ship.is_inside_tree():
		position = _ship.to_global(_on_ship)
	_follow_attenuation()


# Godot has no curve of its own for this.
func _follow_attenuation() -> void:
	if not _event.attenuation:
		return
	var listener: Node3D = get_viewport().get_audio_listener_3d()
	listener = listener if listener else get_viewport().get_camera_3d()
	if listener:
		var gain_db: float = _event.attenuation.value("gain", _event.attenuation.row_at(position.distance_to(listener.global_position)))
		attenuation_model = ATTENUATION_DISABLED
		volume_db = _near_db + gain_db
		max_db = volume_db
