// The editor's land for an engine.
#include "frame/gbuffer.glsl"
#include "land/ground-material.glsl"
#include "engine-shore.glsl"
