// The editor's rain for an engine.
#include "effects/rain.frag"
#include "effects/rain.vert"
