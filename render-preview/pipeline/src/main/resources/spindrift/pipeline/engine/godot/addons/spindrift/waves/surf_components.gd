@tool
extends RefCounted
## Picks the sine waves whose sum is the surf, and gives them as the shaders' uniforms.

const ACTIVE := 4


## Returns the surf's numbers at a force, and its components at a time. The package must have a coast.
static func uniforms(package: SpindriftPackage, force: float, time: float) -> Dictionary:
	var values := package.part("look").table("surfByForce").sample(force)
	var index: float = values["componentIndex"]
	var bearing_index: float = values["bearingIndex"]
	var wavenumbers := PackedVector2Array()
	var delay_weights := PackedVector3Array()
	var phases := PackedFloat32Array()
	var amplitudes := PackedFloat32Array()
	var frequencies := PackedFloat32Array()
	for i in range(floori(index) - 1, floori(index) - 1 + ACTIVE):
		var component: Dictionary = package.part("surf").json["components"][roundi(bearing_index)][i]
		var wavenumber: PackedFloat64Array = component["wavenumber"]
		var weights: PackedFloat64Array = component["delayWeights"]
		var phase: float = component["phase"]
		var frequency: float = component["frequency"]
		wavenumbers.append(Vector2(wavenumber[0], wavenumber[1]))
		delay_weights.append(Vector3(weights[0], weights[1], weights[2]))
		phases.append(fmod(phase - frequency * time, TAU))
		amplitudes.append(pow(cos(PI * (i - index) / ACTIVE), 2) / sqrt(1.5))
		frequencies.append(frequency)
	values["surfComponents_wavenumber"] = wavenumbers
	values["surfComponents_delayWeights"] = delay_weights
	values["surfComponents_phase"] = phases
	values["surfComponents_amplitude"] = amplitudes
	values["frequencies"] = frequencies
	values["mapsName"] = "surfMaps%d" % roundi(bearing_index)
	return values
