// The editor's surf spray for an engine.
#include "effects/surf-spray.frag"
#include "effects/surf-spray.vert"
#include "engine-shore.glsl"
