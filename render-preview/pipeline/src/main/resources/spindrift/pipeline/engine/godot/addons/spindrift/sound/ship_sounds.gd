@tool
class_name SpindriftShipSounds
extends Node3D
## Plays the emitters that a preset attaches to ships, such as creaking ropes and the bell.
##
## Add it to a ship, amidships at the waterline, with the bow towards −Z. The first of these nodes in the scene tree is
## the preset's first ship.

## Emitted when an emitter on this ship fires, just after [signal SpindriftOcean.emitter_fired].
@warning_ignore("unused_signal")
signal emitter_fired(event: SpindriftSoundEvent)

const GROUP := &"spindrift_ship_sounds"

## The ocean whose emitters play. If it is empty, any ocean in the same world does.
@export var ocean: SpindriftOcean
## The ship's length. The emitters' positions scale with it.
@export_range(1, 400, 0.1, "or_greater", "suffix:m") var length := 30.0
## The ship's name in the preset, for emitters that are attached to one ship by name.
@export var ship_name := ""
## Whether the emitters of burning ships play.
@export var burning := false


func _init() -> void:
	add_to_group(GROUP)


## Returns where in the world a point is that is given for a ship of another length.
func place(point: Vector3, reference_length: float) -> Vector3:
	return global_transform.orthonormalized() * (point * length / reference_length)
