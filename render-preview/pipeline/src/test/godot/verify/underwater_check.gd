extends "look_check.gd"
## The view from under water against `spindrift render`. The sea is overcast, because Godot has no light shafts.


func run() -> void:
	_build_scene()
	await _compare("empty-open-sea", 9, "underwater")
	await _compare("empty-open-sea", 9, "orbit")
