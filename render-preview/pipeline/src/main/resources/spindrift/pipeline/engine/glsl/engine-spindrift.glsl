// The editor's spindrift for an engine.
#include "effects/spindrift-positions.frag"
#include "effects/spindrift.frag"
#include "effects/spindrift.vert"
#include "engine-water.glsl"
