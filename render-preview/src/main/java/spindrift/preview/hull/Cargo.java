package spindrift.preview.hull;

import org.joml.Vector3d;

/** The small things that fly and float, in metres. Each lies along Z, with its middle at the origin. */
public final class Cargo {
    public static final Mesh PLANK =
            Model.of(model -> model.box(Finish.DECK, new Vector3d(), new Vector3d(0.36, 0.1, 2.6)));
    public static final Mesh BARREL = Model.of(Cargo::barrel);
    public static final Mesh SHOT = Model.of(model -> model.ball(Finish.IRON, new Vector3d(), 0.2));

    private Cargo() {}

    private static void barrel(Model model) {
        model.sheet(Finish.SPAR, 10, 4, (u, v) -> stave(u, v - 0.5, 1));
        for (double end : new double[] {-0.48, 0.48}) {
            model.sheet(Finish.DECK, 10, 1, (u, v) -> stave(u, end, v));
        }
        for (double hoop : new double[] {-0.42, -0.2, 0.2, 0.42}) {
            model.sheet(Finish.IRON, 10, 1, (u, v) -> stave(u, hoop + 0.06 * (v - 0.5), 1.02));
        }
    }

    private static Vector3d stave(double turn, double along, double out) {
        return new Vector3d(out * (0.46 - 0.4 * along * along), 0, 1.2 * along).rotateZ(2 * Math.PI * turn);
    }
}
