package spindrift.presets.coast;

/**
 * One scattered piece, and how it lies.
 *
 * @param variant which of its kind's shapes it has
 * @param length its longest side, m
 * @param height how far its centre is above the ground, m, so that it stays on the ground when that is raised or lowered
 */
public record SettledPiece(
        PieceKind kind, int variant, double length, double x, double height, double z, Rotation rotation) {
    /** The number of shapes that each built-in kind has. */
    public static final int VARIANTS = 8;

    /** A quaternion. Its length is only about 1, because it is saved rounded. */
    public record Rotation(double x, double y, double z, double w) {
        double length() {
            return Math.sqrt(x * x + y * y + z * z + w * w);
        }
    }
}
