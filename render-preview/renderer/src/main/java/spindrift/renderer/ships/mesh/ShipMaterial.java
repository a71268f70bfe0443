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
    IMPORTED(10);

    public final int code;

    ShipMaterial(int code) {
        this.code = code;
    }
}
