package spindrift.renderer.ships.mesh;

/** What a part of a ship is made of. The numbers are those of {@code material-ids.glsl}. */
public enum ShipMaterial {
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
    /** Any material of an imported model. */
    IMPORTED(10),
    FURLED_SAIL(11),
    RED_PAINT(12),
    WHITE_PAINT(13),
    /** Untarred rope. */
    HEMP(14),
    GLASS(15);

    public final int code;

    ShipMaterial(int code) {
        this.code = code;
    }

    /** Returns whether its texture coordinates in a detailed mesh are metres across and along the grain, instead of 0 to 1. */
    boolean hasGrain() {
        return switch (this) {
            case SPAR, IRON, ROPE, GILT, FURLED_SAIL, RED_PAINT, WHITE_PAINT, HEMP -> true;
            case PLANKING, DECK, SAIL, FLAG, TRANSOM, GRATING, IMPORTED, GLASS -> false;
        };
    }
}
