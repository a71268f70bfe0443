package spindrift.preview.ship;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.preview.hull.Design;
import spindrift.preview.sea.Waves;
import spindrift.preview.splash.Puff;
import spindrift.preview.splash.Splashes;

/** Shot in the air, and what floats. When there is too much, the oldest goes. */
public final class Debris {
    private static final int MOST_PIECES = 600;
    private static final int PIECES_FROM_A_HIT = 3;
    private static final int PIECES_OVERBOARD = 8;

    private final List<Piece> pieces = new ArrayList<>();
    private final Splashes splashes;
    private final Waves waves;

    Debris(Splashes splashes, Waves waves) {
        this.splashes = splashes;
        this.waves = waves;
    }

    public List<Piece> pieces() {
        return pieces;
    }

    void add(Piece.Kind kind, Vector3dc position, Vector3dc velocity) {
        if (pieces.size() == MOST_PIECES) {
            pieces.remove(0);
        }
        pieces.add(new Piece(kind, position, velocity, splashes.scatter(5), waves));
    }

    /** Throws barrels and planks over both sides of a ship. */
    public void jettison(Vessel vessel) {
        Design design = vessel.design();
        for (int i = 0; i < PIECES_OVERBOARD; i++) {
            int side = i % 2 == 0 ? -1 : 1;
            double station = splashes.between(0.4, 0.8);
            Vector3d from = vessel.body.placeOf(
                    design.waterline(station, side).add(0, design.rail(station) + 0.6, 0), new Vector3d());
            Vector3d toss =
                    vessel.body.pose.orientation.transform(splashes.scatter(1.5).add(4.5 * side, 4.5, 0));
            add(i / 2 % 2 == 0 ? Piece.Kind.BARREL : Piece.Kind.PLANK, from, toss.add(vessel.body.velocity));
        }
    }

    void carry() {
        pieces.forEach(piece -> piece.carry(waves));
    }

    void step(Elements elements, List<Vessel> vessels, double seconds) {
        List<Piece> hits = new ArrayList<>();
        pieces.removeIf(piece -> {
            for (Vessel vessel : vessels) {
                if (meets(piece, vessel, seconds)) {
                    return hits.add(piece);
                }
            }
            return piece.step(elements, splashes, seconds);
        });
        hits.forEach(this::splinter);
    }

    /** Says whether a shot strikes a hull in this step. Anything else that is in a hull's way is shouldered aside. */
    private static boolean meets(Piece piece, Vessel vessel, double seconds) {
        Design design = vessel.design();
        Pose pose = vessel.body.pose;
        if (pose.position.distance(piece.position) > design.length()) {
            return false;
        }
        boolean shot = piece.kind() == Piece.Kind.SHOT;
        // A shot flies further in a step than a boat is wide.
        for (double part = 0; part < (shot ? 1 : 0.1); part += 0.25) {
            Vector3d local = piece.position
                    .fma(part * seconds, piece.velocity, new Vector3d())
                    .sub(pose.position);
            pose.orientation.transformInverse(local).add(vessel.loading().centreOfMass());
            double station = 0.5 - local.z / design.length();
            if (station > 0
                    && station < 1
                    && local.y < design.rail(station)
                    && local.y > -design.draught()
                    && Math.abs(local.x) < design.halfBreadth(station)) {
                if (shot) {
                    return true;
                }
                piece.position.add(pose.orientation.transform(new Vector3d(Math.copySign(5 * seconds, local.x), 0, 0)));
            }
        }
        return false;
    }

    private void splinter(Piece shot) {
        Vector3d back = shot.velocity.normalize(-5, new Vector3d());
        for (int i = 0; i < PIECES_FROM_A_HIT; i++) {
            add(
                    i == 0 ? Piece.Kind.BARREL : Piece.Kind.PLANK,
                    shot.position,
                    splashes.scatter(3).add(back).add(0, 6, 0));
            splashes.add(Puff.Stuff.SMOKE, shot.position, splashes.scatter(4).add(back), 0.5, 1.5);
        }
    }
}
