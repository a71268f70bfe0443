// The tone curves that game engines offer, in the variants of Godot 4.6. Each takes and returns linear Rec. 709.
// A matrix is written row by row, so the colour multiplies it from the left.

const float CURVE_WHITE = 6.0; // the radiance that ACES and Filmic show as white

// Hable 2010, "Uncharted 2: HDR lighting", with the constants of the talk.
vec3 hableCurve(vec3 x) {
    const float SHOULDER_STRENGTH = 0.22;
    const float LINEAR_STRENGTH = 0.3;
    const float LINEAR_ANGLE = 0.1;
    const float TOE_STRENGTH = 0.2;
    const float TOE_NUMERATOR = 0.01;
    const float TOE_DENOMINATOR = 0.3;
    vec3 shoulder = SHOULDER_STRENGTH * x * x;
    vec3 numerator = shoulder + LINEAR_ANGLE * LINEAR_STRENGTH * x + TOE_STRENGTH * TOE_NUMERATOR;
    vec3 denominator = shoulder + LINEAR_STRENGTH * x + TOE_STRENGTH * TOE_DENOMINATOR;
    return numerator / denominator - TOE_NUMERATOR / TOE_DENOMINATOR;
}

vec3 toneMapFilmic(vec3 radiance) {
    const float GAIN = 2.0;
    return hableCurve(GAIN * radiance) / hableCurve(vec3(GAIN * CURVE_WHITE));
}

// Stephen Hill's fit of the ACES rendering transform and its sRGB output transform.
vec3 acesCurve(vec3 x) {
    return (x * x + 0.0245786 * x - 0.000090537) / (0.983729 * x * x + 0.432951 * x + 0.238081);
}

vec3 toneMapAces(vec3 radiance) {
    const float GAIN = 1.8;
    const mat3 TO_RENDERING_SPACE = mat3(
        0.59719, 0.35458, 0.04823,
        0.07600, 0.90834, 0.01566,
        0.02840, 0.13383, 0.83777);
    const mat3 TO_REC709 = mat3(
        1.60475, -0.53108, -0.07367,
        -0.10208, 1.10813, -0.00605,
        -0.00327, -0.07276, 1.07602);
    vec3 compressed = acesCurve(GAIN * radiance * TO_RENDERING_SPACE);
    return compressed * TO_REC709 / acesCurve(vec3(GAIN * CURVE_WHITE));
}

// Pestaluky 2025, "allenwp tonemapping curve": a sigmoid toe and a Reinhard shoulder, which meet at middle grey
// with the same slope.
vec3 agxCurve(vec3 x) {
    const float GREY = 0.18;
    const float CONTRAST = 1.25;
    const float WHITE = 16.29;
    const float SLOPE = CONTRAST * (1.0 - GREY);
    const float HEADROOM = 1.0 - GREY;
    const float WHITE_SCALE = SLOPE * (WHITE - GREY) * (WHITE - GREY) / HEADROOM;
    vec3 power = pow(x / GREY, vec3(CONTRAST));
    vec3 toe = GREY * power / (GREY * power + HEADROOM);
    vec3 excess = max(x - GREY, 0.0);
    vec3 shoulder = SLOPE * excess * (1.0 + excess / WHITE_SCALE) / (1.0 + SLOPE * excess / HEADROOM);
    return min(min(toe, GREY) + shoulder, 1.0);
}

// Troy Sobotka's AgX, with the primaries of Blender's version. The inset makes bright colours fade to white.
vec3 toneMapAgx(vec3 radiance) {
    const mat3 INSET = mat3(
        0.5448147, 0.3737874, 0.0813979,
        0.1404169, 0.7541376, 0.1054455,
        0.0888104, 0.1788718, 0.7323178);
    const mat3 OUTSET = mat3(
        1.9648874, -0.8559885, -0.1088989,
        -0.2993134, 1.3263980, -0.0270846,
        -0.1643527, -0.2381840, 1.4025367);
    return agxCurve(radiance * INSET) * OUTSET;
}
