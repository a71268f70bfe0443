package spindrift.preview.camera;

import java.util.Optional;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.ship.Hull;
import spindrift.preview.coast.Landfall;
import spindrift.preview.hull.Design;
import spindrift.preview.scenery.Land;
import spindrift.preview.ship.Vessel;
import spindrift.preview.world.World;

/**
 * A camera's place in a world.
 *
 * @param orientation from the eye's frame, which looks along −Z, to the world's
 * @param fieldOfView from the top of the picture to the bottom, in radians
 * @param focus the point that is looked at
 * @param reach the distance around that point within which detail shows, m
 */
public record Eye(Vector3dc position, Quaterniondc orientation, double fieldOfView, Vector3dc focus, double reach) {
    private static final double DECK_FIELD_OF_VIEW = 56;

    /** How far out from the waterline the shore camera looks. */
    private static final double OFFSHORE_METRES = 22;

    /** The ship for which the views' distances are given; they scale with the lead ship. */
    private static final Design USUAL_SHIP = Design.of(Hull.BRIG);

    public static Eye of(Camera camera, World world) {
        Optional<Vessel> lead =
                camera.view() == View.FIXED ? Optional.empty() : world.fleet().lead();
        Design design = lead.map(Vessel::design).orElse(USUAL_SHIP);
        Matrix4d ship = lead.map(vessel -> world.fleet().placement(vessel, new Matrix4d()))
                .orElseGet(Matrix4d::new);
        Matrix4d frame = camera.view() == View.DECK
                ? onDeck(camera, ship, design)
                : circling(camera, anchor(camera, world, lead, ship.m31()), design);

        Vector3d position = frame.getTranslation(new Vector3d());
        double distance = camera.view() == View.DECK ? 0.4 * design.length() : distance(camera, design);
        Vector3d focus = frame.transformPosition(new Vector3d(0, 0, -distance));
        position.y = clearOfWater(position, world);
        double degrees = camera.view() == View.DECK ? DECK_FIELD_OF_VIEW * camera.distance() : Camera.FIELD_OF_VIEW;
        return new Eye(
                position,
                frame.getNormalizedRotation(new Quaterniond()),
                Math.toRadians(degrees),
                focus,
                Math.max(0.8 * distance, design.length()));
    }

    /** What the camera circles. {@code heave} is the height of the lead ship's waterline, m. */
    private static Matrix4d anchor(Camera camera, World world, Optional<Vessel> lead, double heave) {
        if (camera.view() == View.FIXED) {
            double ground = world.scenery().bed().groundHeight(camera.panX(), camera.panZ());
            return new Matrix4d().translation(0, Math.max(0, ground), 0);
        }
        Optional<Landfall> shore = world.scenery().land().flatMap(Land::landfall);
        if (camera.view() == View.SHORE && shore.isPresent()) {
            return new Matrix4d()
                    .translation(shore.get().x(), 0, shore.get().z())
                    .rotateY(-Math.toRadians(shore.get().inland()))
                    .translate(0, 0, OFFSHORE_METRES);
        }
        return lead.map(vessel -> following(vessel, camera.view() == View.CHASE, world, heave))
                .orElseGet(Matrix4d::new);
    }

    private static Matrix4d following(Vessel ship, boolean chasing, World world, double heave) {
        double lag = world.fleet().lag();
        // A ship that is small beside the waves would leave the picture if the eye did not rise and fall with it.
        double riding = chasing
                ? 0.8
                : Math.min(1, world.seaState().height() / ship.design().length());
        return new Matrix4d()
                .translation(ship.track().place(lag).add(0, riding * heave, 0))
                .rotateY(chasing ? -ship.track().heading(lag) : 0);
    }

    private static Matrix4d onDeck(Camera camera, Matrix4d ship, Design design) {
        double height = 1.25 * design.freeboard() + 1.5;
        ship.translate(-0.24 * design.beam(), height, 0.455 * design.length());
        // A sailor keeps the head more level than the deck.
        return gaze(camera, ship.rotateZ(-0.6 * Math.asin(Math.max(-1, Math.min(1, ship.m01())))));
    }

    private static double distance(Camera camera, Design design) {
        boolean close = camera.view() == View.ORBIT || camera.view() == View.CHASE;
        double size = design.length() / USUAL_SHIP.length();
        // A small ship is tall for its length.
        return camera.distance() * (close ? Math.max(size, Math.pow(size, 0.75)) : 1);
    }

    private static Matrix4d circling(Camera camera, Matrix4d anchor, Design design) {
        double distance = distance(camera, design);
        // Coming close, the gaze drops from the rigging to the water.
        double lookedAt = Math.min(0.075 * distance, 0.25 * design.length());
        return gaze(camera, anchor.translate(0, lookedAt, 0)).translate(0, 0, distance);
    }

    private static Matrix4d gaze(Camera camera, Matrix4d frame) {
        return frame.translate(camera.panX(), 0, camera.panZ())
                .rotateY(-Math.toRadians(camera.bearing()))
                .rotateX(Math.toRadians(camera.pitch()));
    }

    /** Lets a wave or a hill lift the eye, gently, in place of covering it. */
    private static double clearOfWater(Vector3dc position, World world) {
        double clearance = 0.6 + 0.06 * world.seaState().height();
        double water = world.surface().waves().height(position.x(), position.z());
        double ground = world.scenery()
                .land()
                .map(land -> land.shore().terrain().height(position.x(), position.z()) + 1)
                .orElse(water);
        double lowest = Math.max(water, ground) + clearance;
        double overlap = Math.max(0, 1 - Math.abs(position.y() - lowest) / clearance);
        return Math.max(position.y(), lowest) + overlap * overlap * clearance / 4;
    }
}
