// The inputs of shadeWater().

// The shape and state of the water under one pixel.
struct WaterSurface {
    vec3 normal;
    vec3 toCamera;
    float logFootprint;   // the base-2 logarithm of the metres that the pixel covers
    float slopeVariance;  // of the waves that are too small for the pixel, both axes together
    float rippleVariance; // the slope variance of the finest ripples in a steady wind
    float gust;           // the local factor on the ripples; 1 in a steady wind
    float waveScale;      // the local factor on the waves; 1 outside weather zones
    float rampPosition;   // where the tint was read: 0 is shallow and 1 is deep
    float wetness;        // 1 under water, and 0 where a wave has run out on the sand
    float foamWeight;     // see foamWeight()
    float foamThickness;  // 0 for the lace that foam leaves, and 1 for a fresh whitecap
    vec3 foamNormal;      // with the lumps of a whitecap
    float translucency;   // see crestTranslucency()
    float glint;          // the factor on the sun's glitter; its mean is 1
};

// The artist's settings. A strength of 0 switches its term off.
struct WaterMaterial {
    vec3 tint; // sRGB
    float opacity;
    float diffuse;
    float reflection;
    float specular;
    float foam;
    vec3 foamColor; // linear
};

// The light that arrives at the surface. The colour of the sun and of the sky is that of white paper that faces them.
struct WaterLight {
    vec3 toSun;
    vec3 sun;
    float sunVisibility; // 0 in shadow, 1 in the open
    vec3 sky;
    vec3 reflected; // the radiance of the environment, without the sun's disc
    vec3 bed;       // the radiance of what lies under the water
};
