extends "look_check.gd"
## The view from under water against `spindrift render`. The sea is overcast, because Godot has no light shafts.


func _views() -> Array:
	return [["empty-open-sea", 9, "underwater"]]
