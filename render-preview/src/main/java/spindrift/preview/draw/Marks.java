package spindrift.preview.draw;

/**
 * What is drawn over the picture for the artist's sake.
 *
 * @param selected the ship that has a ring around it; −1 for none
 * @param physics whether every ship's spheres, probes and forces show
 */
public record Marks(int selected, boolean physics) {
    public static final Marks NONE = new Marks(-1, false);
}
