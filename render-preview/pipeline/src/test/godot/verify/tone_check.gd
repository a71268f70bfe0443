extends "look_check.gd"
## Each tone mapper, with bloom, against `spindrift render`. It compares the sky, which both draw with the same code.

const PRESETS: Array[String] = ["empty-sunset-swell", "tone-agx", "tone-aces", "tone-filmic"]
const SKY_BLOCKS := Vector2i(8, 2)
## The sky covers at least this fraction of the picture's height.
const SKY_FRACTION := 0.35


func _views() -> Array:
	return PRESETS.map(func(preset: String) -> Array: return [preset, 3, "orbit"])


func _worst_block(ours: Image, _without_land: Image, theirs: Image, _grey_water: Image) -> float:
	var block := Vector2i(SIZE.x, floori(SKY_FRACTION * SIZE.y)) / SKY_BLOCKS
	var worst := 0.0
	for row in SKY_BLOCKS.y:
		for column in SKY_BLOCKS.x:
			var region := Rect2i(block * Vector2i(column, row), block)
			var difference := (255 * (mean_color(ours, region) - mean_color(theirs, region))).abs()
			worst = maxf(worst, difference[difference.max_axis_index()])
	return worst
