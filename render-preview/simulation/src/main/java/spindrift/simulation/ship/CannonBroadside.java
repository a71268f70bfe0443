package spindrift.simulation.ship;

import org.joml.Vector3d;
import spindrift.simulation.math.DeepWater;
import spindrift.simulation.math.ShaderMath;
import spindrift.simulation.particles.ParticleKind;
import spindrift.simulation.particles.ParticleSystem;
import spindrift.simulation.ship.hull.HullDimensions;
import spindrift.simulation.sound.SoundSystem;

/** Fires the guns of one side, one after another from the bow aft. */
final class CannonBroadside {
    private static final double SECONDS_BETWEEN_GUNS = 0.11;

    /** In m/s. It is far slower than a real cannonball, so that the eye can follow it. */
    private static final double SHOT_SPEED = 85;

    /** How far a cannonball may miss, as a fraction of the range. */
    private static final double SCATTER = 0.05;

    private final HelmInput aim;
    private int fired;
    private double seconds;

    CannonBroadside(HelmInput aim) {
        this.aim = aim;
    }

    int ship() {
        return aim.ship();
    }

    /** Returns whether every gun has fired. */
    boolean step(ShipBody shipBody, SoundSystem sound, Debris debris, ParticleSystem particles, double step) {
        int guns = shipBody.shape().guns();
        for (; fired < guns && fired * SECONDS_BETWEEN_GUNS <= seconds; fired++) {
            sound.fireCannon(fire(shipBody, ShaderMath.mix(0.82, 0.09, (fired + 0.5) / guns), debris, particles));
        }
        seconds += step;
        return fired >= guns;
    }

    /** Fires one gun, and returns the position of its muzzle. */
    private Vector3d fire(ShipBody shipBody, double station, Debris debris, ParticleSystem particles) {
        HullDimensions dimensions = shipBody.dimensions();
        RigidBody body = shipBody.body;
        Vector3d gunPort = dimensions
                .waterline(station, aim.side())
                .add(aim.side() * 0.09 * dimensions.beam(), 0.78 * dimensions.railHeight(station), 0);
        Vector3d muzzle = body.toWorld(gunPort, new Vector3d());
        Vector3d out = body.forward(new Vector3d()).rotateY(-aim.side() * Math.PI / 2);
        Vector3d impact = particles
                .randomVector(SCATTER * aim.range())
                .add(muzzle)
                .fma(aim.range() - Math.abs(gunPort.x), out)
                .mul(1, 0, 1);
        double flight = 0.4 + aim.range() / SHOT_SPEED;
        impact.add(flight * body.velocity.x, 0, flight * body.velocity.z);
        debris.add(
                DebrisKind.CANNONBALL,
                muzzle,
                impact.sub(muzzle).div(flight).add(0, DeepWater.GRAVITY * flight / 2, 0));

        double bore = 0.13 * Math.sqrt(dimensions.length());
        for (int i = 0; i < 8; i++) {
            Vector3d blast = particles
                    .randomVector(2.5 * bore)
                    .add(body.velocity)
                    .fma(bore * particles.randomBetween(4, 34), out);
            particles.add(
                    ParticleKind.SMOKE,
                    muzzle,
                    blast,
                    bore * particles.randomBetween(0.6, 1),
                    particles.randomBetween(2, 4.5));
        }
        for (int i = 1; i <= 3; i++) {
            particles.add(
                    ParticleKind.MUZZLE_FLASH,
                    muzzle.fma(0.8 * i * bore, out, new Vector3d()),
                    out.mul(15 * i * bore, new Vector3d()),
                    0.6 * bore,
                    0.16);
        }
        return muzzle;
    }
}
