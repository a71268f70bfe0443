@tool
class_name SpindriftSoundEvent
extends RefCounted
## The start of one emitter's sound, as [signal SpindriftOcean.emitter_fired] reports it.

const Clip := preload("clip.gd")
const Table := preload("../package/table.gd")

## The emitter's name in the preset.
var emitter: String
## The name of the sound that was picked.
var sound: String
## When it starts on the ocean's clock, in seconds.
var time: float
## The wind's loudness then, in dB.
var wind_rms: float
## The gain on the sound as it was recorded, before the preset's master gain and the ocean's volume.
var volume_db: float
## The factor on the rate at which it plays.
var pitch_scale := 1.0
## Where it starts in the world.
var position: Vector3
## The distance within which it has its full volume, in metres.
var reference_distance: float
## The emitter's own [code]gain[/code] in dB over the distance, which replaces that law; or null.
var attenuation: Table
## Whether it stays where it starts, as a whitecap does, and does not move with its ship.
var stays := false
## The ship that it moves with, or null.
var ship: SpindriftShipSounds
## Whether it belongs on the first ship, and plays beside the listener because there are no ships.
var at_listener: bool
## The sound itself. Its [code]stream()[/code] has the recorded level when played at its [code]gain[/code].
var clip: Clip
