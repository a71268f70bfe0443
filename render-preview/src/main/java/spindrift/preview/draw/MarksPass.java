package spindrift.preview.draw;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.preview.camera.Sight;
import spindrift.preview.gl.GlObject;
import spindrift.preview.sea.DeepWater;
import spindrift.preview.ship.Force;
import spindrift.preview.ship.Loading;
import spindrift.preview.ship.Probe;
import spindrift.preview.ship.Vessel;

/** Draws the selected ship's ring, and the overlays. */
final class MarksPass implements GlObject {
    private static final int RING = 0xffb454;
    private static final int SPHERE = 0x4cc2ff;
    private static final int DRY = 0xffffff;
    private static final int WET = 0xff5fd2;
    private static final int BUOYANCY = 0x6bff8f;
    private static final int DRAG = 0xff6a4d;
    private static final int WIND = 0xffe84d;

    /** Drag and wind are far weaker than buoyancy, so their arrows are this many times as long for a newton. */
    private static final double MAGNIFIED = 10;

    private final Sketch sketch = new Sketch();

    void draw(Scene scene) {
        Marks marks = scene.lens().shot().marks();
        if (marks.equals(Marks.NONE)) {
            return;
        }
        for (PlacedShip ship : scene.ships()) {
            if (marks.shows(Overlay.PHYSICS)) {
                drawSpheres(ship);
                drawProbes(ship);
                drawForces(ship);
            }
            if (scene.world().fleet().vessels().indexOf(ship.vessel()) == marks.selected()) {
                drawRing(ship);
            }
        }
        WindMarks wind = new WindMarks(scene, sketch);
        if (marks.shows(Overlay.WIND)) {
            wind.field();
        }
        if (marks.shows(Overlay.EMITTERS)) {
            wind.emitters();
        }
        if (marks.shows(Overlay.ZONES)) {
            wind.zones();
        }
        sketch.flush(scene);
    }

    private void drawRing(PlacedShip ship) {
        Vector3d ahead = ship.placement()
                .transformDirection(new Vector3d(0, 0, -1))
                .mul(1, 0, 1)
                .normalize(Sight.RING_LENGTHS * ship.vessel().design().length());
        Vector3d abeam = new Vector3d(-ahead.z, 0, ahead.x);
        sketch.circle(ship.origin(), ahead, abeam, RING);
        for (double side : new double[] {-0.1, 0.1}) {
            sketch.line(ship.origin().fma(1.2, ahead), ship.origin().add(ahead).fma(side, abeam), RING);
        }
    }

    private void drawSpheres(PlacedShip ship) {
        Loading loading = ship.vessel().loading();
        loading.spheres().forEach(sphere -> drawBall(ship, sphere.centre(), sphere.radius(), SPHERE));
        drawBall(ship, loading.centreOfMass(), 0.03 * loading.design().beam(), RING);
    }

    private void drawBall(PlacedShip ship, Vector3dc centre, double radius, int color) {
        for (int axis = 0; axis < 3; axis++) {
            Vector3d first = ship.placement().transformDirection(new Vector3d().setComponent(axis, radius));
            Vector3d second = ship.placement().transformDirection(new Vector3d().setComponent((axis + 1) % 3, radius));
            sketch.circle(inWorld(ship, centre), first, second, color);
        }
    }

    /** Each is a line from the gunwale down, which changes colour where the water stands. */
    private void drawProbes(PlacedShip ship) {
        for (Probe probe : ship.vessel().wash().probes()) {
            double draught = ship.vessel().design().draught();
            Vector3d foot = inWorld(ship, probe.waterline().sub(0, draught / 2, 0, new Vector3d()));
            Vector3d level =
                    inWorld(ship, probe.waterline().add(0, Math.max(-draught / 2, probe.depth()), 0, new Vector3d()));
            sketch.line(inWorld(ship, probe.gunwale()), level, DRY);
            sketch.line(foot, level, WET);
        }
    }

    /** The ship's whole weight would be an arrow as long as the ship. */
    private void drawForces(PlacedShip ship) {
        Vessel vessel = ship.vessel();
        double scale = vessel.design().length() / (vessel.loading().mass() * DeepWater.GRAVITY);
        for (Force force : vessel.forces()) {
            Vector3d along = force.newtons()
                    .mul(scale * (force.cause() == Force.Cause.BUOYANCY ? 1 : MAGNIFIED), new Vector3d());
            sketch.arrow(
                    inWorld(ship, force.point()),
                    along,
                    switch (force.cause()) {
                        case BUOYANCY -> BUOYANCY;
                        case DRAG -> DRAG;
                        case WIND -> WIND;
                    });
        }
    }

    private static Vector3d inWorld(PlacedShip ship, Vector3dc local) {
        return ship.placement().transformPosition(local, new Vector3d());
    }

    @Override
    public void close() {
        sketch.close();
    }
}
