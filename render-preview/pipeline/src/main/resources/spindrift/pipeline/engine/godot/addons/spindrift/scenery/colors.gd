@tool
extends RefCounted
## Splits linear light into the colour and the energy that Godot's lights and fog take.


static func energy(linear: Vector3) -> float:
	return linear[linear.max_axis_index()]


static func hue(linear: Vector3) -> Color:
	var unit := linear / maxf(energy(linear), 1e-9)
	return Color(unit.x, unit.y, unit.z).linear_to_srgb()
