package spindrift.preview.ship;

import org.joml.Vector3d;
import spindrift.preview.hull.Design;
import spindrift.preview.splash.Puff;
import spindrift.preview.splash.Splashes;

/** The flames and smoke of a burning ship. */
final class Blaze {
    /** The stations at which it burns. */
    private static final double[] SEATS = {0.24, 0.4, 0.62};

    private static final double FLAMES_TO_A_SECOND = 40;
    private static final double SOOT_TO_A_SECOND = 5;

    private Blaze() {}

    static void burn(Vessel vessel, Splashes splashes, double seconds) {
        Design design = vessel.design();
        double size = 0.04 * design.length();
        for (double station : SEATS) {
            Vector3d seat = vessel.body.placeOf(
                    design.waterline(station, 0).add(0, 0.8 * design.freeboard(), 0), new Vector3d());
            for (int i = splashes.count(FLAMES_TO_A_SECOND * seconds); i > 0; i--) {
                Vector3d rise =
                        splashes.scatter(size / 2).add(vessel.body.velocity).add(0, 4 * size, 0);
                splashes.add(
                        Puff.Stuff.FIRE,
                        splashes.scatter(1.5 * size).mul(1, 0.3, 1).add(seat),
                        rise,
                        size * splashes.between(0.6, 1.4),
                        splashes.between(0.4, 1.1));
            }
            if (splashes.count(SOOT_TO_A_SECOND * seconds) > 0) {
                Vector3d rise = splashes.scatter(size).add(vessel.body.velocity).add(0, 4 * size, 0);
                splashes.add(
                        Puff.Stuff.SOOT,
                        splashes.scatter(size).add(seat).add(0, 2.5 * size, 0),
                        rise,
                        size * splashes.between(1, 1.6),
                        splashes.between(5, 9));
            }
        }
    }
}
