package spindrift.preview.ship;

import org.joml.Vector3d;
import spindrift.preview.hull.Design;
import spindrift.preview.noise.Smooth;
import spindrift.preview.sea.DeepWater;
import spindrift.preview.splash.Puff;
import spindrift.preview.splash.Splashes;
import spindrift.preview.wind.Air;

/** One side's guns, going off one after another from the bow aft. */
final class Broadside {
    private static final double SECONDS_BETWEEN_GUNS = 0.11;

    /** Far slower than real shot, so that the eye can follow it. In m/s. */
    private static final double SHOT_SPEED = 85;

    /** How far the fall of shot strays, as a part of the range. */
    private static final double SCATTER = 0.05;

    private final Helm aim;
    private int fired;
    private double seconds;

    Broadside(Helm aim) {
        this.aim = aim;
    }

    int ship() {
        return aim.ship();
    }

    /** Says whether every gun has fired. */
    boolean step(Vessel vessel, Air air, Debris debris, Splashes splashes, double step) {
        int guns = vessel.build().guns();
        for (; fired < guns && fired * SECONDS_BETWEEN_GUNS <= seconds; fired++) {
            air.bang(fire(vessel, Smooth.mix(0.82, 0.09, (fired + 0.5) / guns), debris, splashes));
        }
        seconds += step;
        return fired >= guns;
    }

    /** Returns where the muzzle is. */
    private Vector3d fire(Vessel vessel, double station, Debris debris, Splashes splashes) {
        Design design = vessel.design();
        RigidBody body = vessel.body;
        Vector3d port = design.waterline(station, aim.side())
                .add(aim.side() * 0.09 * design.beam(), 0.78 * design.rail(station), 0);
        Vector3d muzzle = body.placeOf(port, new Vector3d());
        Vector3d out = body.ahead(new Vector3d()).rotateY(-aim.side() * Math.PI / 2);
        Vector3d fall = splashes.scatter(SCATTER * aim.range())
                .add(muzzle)
                .fma(aim.range() - Math.abs(port.x), out)
                .mul(1, 0, 1);
        double flight = 0.4 + aim.range() / SHOT_SPEED;
        fall.add(flight * body.velocity.x, 0, flight * body.velocity.z);
        debris.add(Piece.Kind.SHOT, muzzle, fall.sub(muzzle).div(flight).add(0, DeepWater.GRAVITY * flight / 2, 0));

        double bore = 0.13 * Math.sqrt(design.length());
        for (int i = 0; i < 8; i++) {
            Vector3d blast = splashes.scatter(2.5 * bore).add(body.velocity).fma(bore * splashes.between(4, 34), out);
            splashes.add(Puff.Stuff.SMOKE, muzzle, blast, bore * splashes.between(0.6, 1), splashes.between(2, 4.5));
        }
        for (int i = 1; i <= 3; i++) {
            splashes.add(
                    Puff.Stuff.FLAME,
                    muzzle.fma(0.8 * i * bore, out, new Vector3d()),
                    out.mul(15 * i * bore, new Vector3d()),
                    0.6 * bore,
                    0.16);
        }
        return muzzle;
    }
}
