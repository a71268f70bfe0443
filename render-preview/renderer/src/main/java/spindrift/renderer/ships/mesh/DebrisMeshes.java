package spindrift.renderer.ships.mesh;

import org.joml.Vector3d;
import spindrift.simulation.io.model.Mesh;

/** The meshes of debris, in metres. Each lies along Z, centred on the origin. */
public final class DebrisMeshes {
    public static final Mesh PLANK =
            MeshAssembler.of(builder -> builder.box(ShipMaterial.DECK, new Vector3d(), new Vector3d(0.36, 0.1, 2.6)));
    public static final Mesh BARREL = MeshAssembler.of(DebrisMeshes::barrel);
    public static final Mesh CANNONBALL =
            MeshAssembler.of(builder -> builder.sphere(ShipMaterial.IRON, new Vector3d(), 0.2));

    private DebrisMeshes() {}

    private static void barrel(MeshBuilder builder) {
        builder.surface(ShipMaterial.SPAR, 10, 4, (u, v) -> stave(u, v - 0.5, 1));
        for (double end : new double[] {-0.48, 0.48}) {
            builder.surface(ShipMaterial.DECK, 10, 1, (u, v) -> stave(u, end, v));
        }
        for (double hoop : new double[] {-0.42, -0.2, 0.2, 0.42}) {
            builder.surface(ShipMaterial.IRON, 10, 1, (u, v) -> stave(u, hoop + 0.06 * (v - 0.5), 1.02));
        }
    }

    private static Vector3d stave(double turn, double along, double out) {
        return new Vector3d(out * (0.46 - 0.4 * along * along), 0, 1.2 * along).rotateZ(2 * Math.PI * turn);
    }
}
