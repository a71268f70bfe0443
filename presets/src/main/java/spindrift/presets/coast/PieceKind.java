package spindrift.presets.coast;

/** What a scattered piece is. */
public enum PieceKind {
    DRIFTWOOD,
    STONE,
    WEED,
    /** The artist's own model. */
    MODEL
}
