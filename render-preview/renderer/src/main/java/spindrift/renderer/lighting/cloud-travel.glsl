// How far the wind has carried the clouds. Set by Lighting.java.

uniform vec2 cloudTravel; // metres, wrapped at CLOUD_PERIOD

// A pattern that moves with the clouds must repeat a whole number of times in this distance, m.
const float CLOUD_PERIOD = 24800.0;
