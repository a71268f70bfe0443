extends "look_check.gd"
## The view from under water against `spindrift render`. The light shafts are off, because Godot has none.


func _views() -> Array:
	return [["no-light-shafts", 9, "underwater"]]
