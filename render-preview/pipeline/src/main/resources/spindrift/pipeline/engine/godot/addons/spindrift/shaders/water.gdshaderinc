// Connects the editor's water shading to Godot's lights, reflections, shadows and fog.
// With PRESET_HAZE, the haze that SpindriftSky draws replaces the fog, which has only one colour.
#include "clipmap.gdshaderinc"
#include "renderer.gdshaderinc"
#include "water_vertex.gdshaderinc"

// These carry a WaterSurface and a WaterMaterial to light(), because a varying cannot be a struct.
varying vec4 normal_and_variance;
varying vec4 footprint_ramp_wetness_foam;
varying vec4 tint_and_opacity;
varying vec4 material_strengths;
varying vec4 foam_color_and_translucency;
varying vec4 bed_and_sun_visibility;
varying vec4 ripples_gust_scale_glint;
varying vec4 foam_normal_and_thickness;

void fragment() {
	const float SHARPNESS = 2.0; // as if this many frames were averaged
	vec3 to_camera = mat3(INV_VIEW_MATRIX) * VIEW;
	float footprint = logFootprintOf(
		pixel_width(VERTEX, PROJECTION_MATRIX, VIEWPORT_SIZE),
		squared_pixel_length(dFdx(rest_position), dFdy(rest_position)),
		SHARPNESS);
	vec3 position = (INV_VIEW_MATRIX * vec4(VERTEX, 1.0)).xyz - origin;
	WaterInputs water = gatherInputs(Pixel(position, rest_position, to_camera, length(VERTEX), footprint));
	WaterSurface surface = water.surface;
	WaterMaterial material = water.material;

	// This normal makes Godot look its reflection up where the editor does.
	const float ROUGHNESS_PER_RADIAN = 1.3;
#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
	const float HORIZON_PULL = 0.3; // Godot's blur takes in more of the dark upper sky than the editor's
#else
	const float HORIZON_PULL = 0.05;
#endif
	const float MIN_ROUGHNESS = 0.02;
	const float MAX_ROUGHNESS = 0.3;
	vec3 mirrored = reflectionDirection(surface);
	mirrored.y = max(mirrored.y - HORIZON_PULL * reflectionBlur(surface), 0.0);
	vec3 mirror_normal = normalize(to_camera + normalize(mirrored));
	float roughness = clamp(ROUGHNESS_PER_RADIAN * reflectionBlur(surface), MIN_ROUGHNESS, MAX_ROUGHNESS);
	NORMAL = mat3(VIEW_MATRIX) * mirror_normal;
	ROUGHNESS = roughness;
	float reflectance = reflectionResponse(surface, material);
	vec4 land = reflectedLand(position, surface);
	SPECULAR = specular_for(reflectance * (1.0 - land.a), dot(mirror_normal, to_camera), roughness);
	vec3 ambient = skyVisibilityAt(position) * skyResponse(surface, material, water.bed.sky);
	ALBEDO = to_renderer_color(ambient + reflectance * land.rgb);
#ifdef PRESET_HAZE
	FOG = hazeAlong(-to_camera, length(VERTEX), CAMERA_POSITION_WORLD.y - origin.y);
#endif

	normal_and_variance = vec4(surface.normal, surface.slopeVariance);
	footprint_ramp_wetness_foam = vec4(footprint, surface.rampPosition, surface.wetness, surface.foamWeight);
	ripples_gust_scale_glint = vec4(surface.rippleVariance, surface.gust, surface.waveScale, surface.glint);
	foam_normal_and_thickness = vec4(surface.foamNormal, surface.foamThickness);
	tint_and_opacity = vec4(material.tint, material.opacity);
	material_strengths = vec4(material.diffuse, material.reflection, material.specular, material.foam);
	foam_color_and_translucency = vec4(material.foamColor, surface.translucency);
	bed_and_sun_visibility = vec4(water.bed.sun, water.sunVisibility);
}

void light() {
	vec4 state = footprint_ramp_wetness_foam;
	vec4 ripples = ripples_gust_scale_glint;
	WaterSurface surface = WaterSurface(
		normal_and_variance.xyz, mat3(INV_VIEW_MATRIX) * VIEW, state.x, normal_and_variance.w,
		ripples.x, ripples.y, ripples.z, state.y, state.z, state.w,
		foam_normal_and_thickness.w, foam_normal_and_thickness.xyz, foam_color_and_translucency.w, ripples.w);
	WaterMaterial material = WaterMaterial(
		tint_and_opacity.rgb, tint_and_opacity.a,
		material_strengths.x, material_strengths.y, material_strengths.z, material_strengths.w,
		foam_color_and_translucency.rgb);
	vec3 response = sunResponse(surface, material, mat3(INV_VIEW_MATRIX) * LIGHT, bed_and_sun_visibility.rgb);
	// Godot multiplies DIFFUSE_LIGHT by ALBEDO, so the whole response goes here.
	SPECULAR_LIGHT += response * bed_and_sun_visibility.a * ATTENUATION * LIGHT_COLOR / PI;
}
