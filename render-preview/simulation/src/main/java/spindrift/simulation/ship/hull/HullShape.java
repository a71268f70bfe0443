package spindrift.simulation.ship.hull;

import java.util.Optional;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import spindrift.presets.ship.Hull;
import spindrift.simulation.io.model.Mesh;

/**
 * One ship's hull, at its size.
 *
 * @param builtIn the built-in hull, which is used if there is no model
 * @param meshToShip from the frame of the ship's mesh to that of the ship
 */
public record HullShape(HullDimensions dimensions, Hull builtIn, Optional<FittedModel> model, Matrix4dc meshToShip) {
    private static final int GUNS_OF_A_MODEL = 4;

    /** The artist's model and the hull that was found in it, in the file's own units. */
    public record FittedModel(Mesh mesh, HullDimensions dimensions, Matrix4dc meshToShip) {}

    /** Returns a built-in hull at its default size. */
    public static HullShape of(Hull hull) {
        return new HullShape(HullDimensions.of(hull), hull, Optional.empty(), new Matrix4d());
    }

    /** Returns the number of guns on each side. */
    public int guns() {
        if (model.isPresent()) {
            return GUNS_OF_A_MODEL;
        }
        return switch (builtIn) {
            case BOAT -> 1;
            case SLOOP -> 3;
            case BRIG -> 8;
            case FRIGATE -> 13;
        };
    }

    HullShape withModel(FittedModel fitted) {
        return new HullShape(fitted.dimensions, builtIn, Optional.of(fitted), fitted.meshToShip);
    }

    HullShape scaled(double factor) {
        return new HullShape(dimensions.scaled(factor), builtIn, model, meshToShip.scaleLocal(factor, new Matrix4d()));
    }
}
