package spindrift.renderer.ships.mesh;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.simulation.math.ShaderMath;

/** A mast of a built-in ship, with its height in metres. */
record Mast(double station, Vector3dc foot, double height) {
    private static final double RAKE = 0.04;

    /** Returns a hull's masts, from the bow aft. */
    static List<Mast> allOf(HullCurves curves) {
        return switch (curves.masts()) {
            case 1 -> List.of(of(curves, 0.62, 1.1));
            case 2 -> List.of(of(curves, 0.73, 0.88), of(curves, 0.36, 0.96));
            default -> List.of(of(curves, 0.79, 0.8), of(curves, 0.47, 0.88), of(curves, 0.2, 0.68));
        };
    }

    private static Mast of(HullCurves curves, double station, double heightOverLength) {
        return new Mast(
                station,
                curves.deck(station),
                heightOverLength * curves.dimensions().length());
    }

    /** Returns the point on its axis at a fraction of its height. */
    Vector3d at(double fraction) {
        return foot.add(0, fraction * height, fraction * height * RAKE, new Vector3d());
    }

    double radius(double fraction) {
        return height * ShaderMath.mix(0.0105, 0.003, fraction);
    }
}
