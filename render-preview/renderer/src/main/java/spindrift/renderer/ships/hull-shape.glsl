// The outline of a hull on its waterline, as in HullDimensions.java.

struct HullShape {
    float overallLength; // metres
    float beam;          // metres
    float transom;       // the breadth at the stern, as a fraction of the beam
    float bluffness;     // of the bow: 1 is a wedge, and 4 a barge
};

// Returns the distance from the centre line to the side, in hull lengths. `along` is -1 at the stern and 1 at the bow.
float halfBreadth(HullShape shape, float along) {
    const float BOW_ROUNDING = 0.7;
    // The small offsets keep the base of each pow() above 0.
    float fore = max(along, 1e-4);
    float aft = max(-along, 0.0);
    float bowTaper = pow(1.0001 - pow(fore, shape.bluffness), BOW_ROUNDING);
    float sternTaper = 1.0 - (1.0 - shape.transom) * aft * aft * aft;
    return 0.5 * shape.beam / shape.overallLength * (bowTaper * sternTaper);
}
