package spindrift.simulation.ship;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.simulation.particles.ParticleKind;
import spindrift.simulation.particles.ParticleSystem;
import spindrift.simulation.sea.WaveField;
import spindrift.simulation.ship.hull.HullDimensions;

/** Cannonballs in the air, and floating planks and barrels. At the limit, the oldest piece is removed. */
public final class Debris {
    private static final int MAX_PIECES = 600;
    private static final int PIECES_FROM_A_HIT = 3;
    private static final int PIECES_OVERBOARD = 8;

    private final List<DebrisPiece> pieces = new ArrayList<>();
    private final ParticleSystem particles;
    private final WaveField waves;

    Debris(ParticleSystem particles, WaveField waves) {
        this.particles = particles;
        this.waves = waves;
    }

    public List<DebrisPiece> pieces() {
        return pieces;
    }

    void add(DebrisKind kind, Vector3dc position, Vector3dc velocity) {
        if (pieces.size() == MAX_PIECES) {
            pieces.remove(0);
        }
        pieces.add(new DebrisPiece(kind, position, velocity, particles.randomVector(5), waves));
    }

    /** Throws barrels and planks over both sides of a ship. */
    public void throwOverboard(ShipBody shipBody) {
        HullDimensions dimensions = shipBody.dimensions();
        for (int i = 0; i < PIECES_OVERBOARD; i++) {
            int side = i % 2 == 0 ? -1 : 1;
            double station = particles.randomBetween(0.4, 0.8);
            Vector3d from = shipBody.body.toWorld(
                    dimensions.waterline(station, side).add(0, dimensions.railHeight(station) + 0.6, 0),
                    new Vector3d());
            Vector3d toss = shipBody.body.pose.orientation.transform(
                    particles.randomVector(1.5).add(4.5 * side, 4.5, 0));
            add(i / 2 % 2 == 0 ? DebrisKind.BARREL : DebrisKind.PLANK, from, toss.add(shipBody.body.velocity));
        }
    }

    void clear() {
        pieces.clear();
    }

    void followWaveEdit() {
        pieces.forEach(piece -> piece.followWaveEdit(waves));
    }

    void step(ShipEnvironment environment, List<ShipBody> shipBodies, double seconds) {
        List<DebrisPiece> hits = new ArrayList<>();
        pieces.removeIf(piece -> {
            for (ShipBody shipBody : shipBodies) {
                if (collide(piece, shipBody, seconds)) {
                    return hits.add(piece);
                }
            }
            return piece.step(environment, seconds);
        });
        hits.forEach(this::spawnSplinters);
    }

    /**
     * Returns whether a cannonball hits a hull in this step. Any other piece that is inside the hull is pushed aside.
     */
    private static boolean collide(DebrisPiece piece, ShipBody shipBody, double seconds) {
        HullDimensions dimensions = shipBody.dimensions();
        Pose pose = shipBody.body.pose;
        if (pose.position.distance(piece.position) > dimensions.length()) {
            return false;
        }
        boolean cannonball = piece.kind() == DebrisKind.CANNONBALL;
        // A cannonball flies further in a step than a boat is wide.
        for (double fraction = 0; fraction < (cannonball ? 1 : 0.1); fraction += 0.25) {
            Vector3d local = piece.position
                    .fma(fraction * seconds, piece.velocity, new Vector3d())
                    .sub(pose.position);
            pose.orientation.transformInverse(local).add(shipBody.hydrostatics().centreOfMass());
            double station = 0.5 - local.z / dimensions.length();
            if (station > 0
                    && station < 1
                    && local.y < dimensions.railHeight(station)
                    && local.y > -dimensions.draught()
                    && Math.abs(local.x) < dimensions.halfBreadth(station)) {
                if (cannonball) {
                    return true;
                }
                piece.position.add(pose.orientation.transform(new Vector3d(Math.copySign(5 * seconds, local.x), 0, 0)));
            }
        }
        return false;
    }

    private void spawnSplinters(DebrisPiece cannonball) {
        Vector3d back = cannonball.velocity.normalize(-5, new Vector3d());
        for (int i = 0; i < PIECES_FROM_A_HIT; i++) {
            add(
                    i == 0 ? DebrisKind.BARREL : DebrisKind.PLANK,
                    cannonball.position,
                    particles.randomVector(3).add(back).add(0, 6, 0));
            particles.add(
                    ParticleKind.SMOKE,
                    cannonball.position,
                    particles.randomVector(4).add(back),
                    0.5,
                    1.5);
        }
    }
}
