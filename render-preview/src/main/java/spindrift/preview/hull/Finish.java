package spindrift.preview.hull;

/** What a part of a ship is made of. The numbers are those of {@code finishes.glsl}. */
enum Finish {
    PLANKING(0),
    DECK(1),
    SPAR(2),
    SAIL(3),
    FLAG(4),
    TRANSOM(5),
    IRON(6),
    ROPE(7),
    GILT(8),
    GRATING(9),
    /** A {@link Paint} of the artist's. */
    PAINTED(10);

    final int code;

    Finish(int code) {
        this.code = code;
    }
}
