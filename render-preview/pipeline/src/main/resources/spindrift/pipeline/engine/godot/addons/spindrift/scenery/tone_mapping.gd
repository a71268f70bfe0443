@tool
extends RefCounted
## Gives an environment a preset's exposure, tone mapper and bloom.

## The values of the package's column [code]toneMapper[/code].
enum Mapper { STANDARD, AGX, ACES, FILMIC }

const GODOT_MAPPERS: Dictionary[Mapper, Environment.ToneMapper] = {
	Mapper.STANDARD: Environment.TONE_MAPPER_LINEAR,
	Mapper.AGX: Environment.TONE_MAPPER_AGX,
	Mapper.ACES: Environment.TONE_MAPPER_ACES,
	Mapper.FILMIC: Environment.TONE_MAPPER_FILMIC,
}
## Godot clips at 1 before its colour correction, so the picture reaches the standard curve this many times too dark.
const HEADROOM := 2.0

# These are the constants of the editor's engine-curves.glsl.
const CURVE_WHITE := 6.0
const AGX_WHITE := 16.29
const AGX_CONTRAST := 1.25

# These are the constants of the editor's bloom.
const BLOOM_THRESHOLD := 1.0
const FULL_BLOOM := 3.0
const MAX_BLOOM_RADIANCE := 12.0
const MIN_BLOOM_ROWS := 8.0
const MAX_BLOOM_ROWS := 360.0


## [param sky] is a row of the sky's table. [param standard_curve] is null until it has been drawn.
static func apply(environment: Environment, sky: Dictionary, standard_curve: Texture2D, picture_rows: float) -> void:
	var mapper: Mapper = sky["toneMapper"]
	var exposure: float = sky["exposure"]
	var bloom: float = sky["bloom"]
	var uses_table := mapper == Mapper.STANDARD and standard_curve != null
	var white := 1 / HEADROOM if uses_table else 1.0
	environment.tonemap_mode = GODOT_MAPPERS[mapper]
	environment.tonemap_exposure = exposure * white
	environment.tonemap_white = CURVE_WHITE
	environment.tonemap_agx_white = AGX_WHITE
	environment.tonemap_agx_contrast = AGX_CONTRAST
	# In Compatibility this also moves tone mapping to the end of the frame, after transparent things are blended.
	environment.adjustment_enabled = true
	environment.adjustment_color_correction = standard_curve if uses_table else null
	_apply_glow(environment, bloom, white, picture_rows)


# `white` is the value that a radiance of 1 has when it reaches the glow.
static func _apply_glow(environment: Environment, bloom: float, white: float, picture_rows: float) -> void:
	environment.glow_enabled = bloom > 0
	environment.glow_intensity = bloom
	environment.glow_blend_mode = Environment.GLOW_BLEND_MODE_ADDITIVE
	environment.glow_hdr_threshold = white * BLOOM_THRESHOLD
	environment.glow_hdr_scale = white * (FULL_BLOOM - BLOOM_THRESHOLD)
	environment.glow_hdr_luminance_cap = white * MAX_BLOOM_RADIANCE
	environment.glow_normalized = true
	for level in RenderingServer.MAX_GLOW_LEVELS:
		var rows := maxf(picture_rows / (2 << level), 1)
		environment.set_glow_level(level, clampf(minf(rows / MIN_BLOOM_ROWS, MAX_BLOOM_ROWS / rows) - 1, 0, 1))
