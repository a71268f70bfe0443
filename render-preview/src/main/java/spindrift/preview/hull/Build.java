package spindrift.preview.hull;

import java.util.function.Function;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import spindrift.presets.ship.Sails;

/**
 * One ship's shape, at its size.
 *
 * @param looks the mesh under each setting of the sails
 * @param lid closes the hull at the rail, to keep the drawn sea out of it
 * @param toShip from the meshes' frame to the ship's
 * @param guns on each side
 */
public record Build(Design design, Function<Sails, Mesh> looks, Mesh lid, Matrix4dc toShip, int guns) {
    Build scaled(double factor) {
        return new Build(design.scaled(factor), looks, lid, toShip.scaleLocal(factor, new Matrix4d()), guns);
    }
}
