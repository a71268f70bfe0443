package spindrift.renderer.overlays;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.renderer.camera.ScenePicker;
import spindrift.renderer.frame.FrameContext;
import spindrift.renderer.frame.LineBatch;
import spindrift.renderer.frame.Overlay;
import spindrift.renderer.frame.OverlaySettings;
import spindrift.renderer.gl.GlObject;
import spindrift.renderer.ships.VisibleShip;
import spindrift.simulation.math.DeepWater;
import spindrift.simulation.ship.ForceKind;
import spindrift.simulation.ship.Hydrostatics;
import spindrift.simulation.ship.ShipSnapshot;

/** Draws the selected ship's ring, and the overlays. */
public final class OverlayPass implements GlObject {
    private static final int RING_COLOR = 0xffb454;
    private static final int SPHERE_COLOR = 0x4cc2ff;
    private static final int DRY_COLOR = 0xffffff;
    private static final int WET_COLOR = 0xff5fd2;
    private static final int BUOYANCY_COLOR = 0x6bff8f;
    private static final int DRAG_COLOR = 0xff6a4d;
    private static final int WIND_COLOR = 0xffe84d;

    /** Drag and wind are far weaker than buoyancy, so their arrows are this many times as long for a newton. */
    private static final double WEAK_FORCE_SCALE = 10;

    private final LineBatch lines = new LineBatch();

    public void draw(FrameContext frame, List<VisibleShip> ships) {
        OverlaySettings overlaySettings = frame.settings().overlaySettings();
        if (overlaySettings.equals(OverlaySettings.NONE)) {
            return;
        }
        for (VisibleShip ship : ships) {
            if (overlaySettings.shows(Overlay.PHYSICS)) {
                drawSpheres(ship);
                drawProbes(ship);
                drawForces(ship);
            }
            if (ship.index() == overlaySettings.selected()) {
                drawRing(ship);
            }
        }
        WindOverlay wind = new WindOverlay(frame, lines);
        if (overlaySettings.shows(Overlay.WIND)) {
            wind.drawField();
        }
        if (overlaySettings.shows(Overlay.EMITTERS)) {
            wind.drawEmitters();
        }
        if (overlaySettings.shows(Overlay.ZONES)) {
            wind.drawZones();
        }
        frame.world()
                .assets()
                .coast()
                .ifPresent(coast ->
                        new SpawnerAndProbeOverlay(frame, lines, coast.shore().terrain()).draw());
        lines.flush(frame);
    }

    private void drawRing(VisibleShip ship) {
        Vector3d ahead = ship.placement()
                .transformDirection(new Vector3d(0, 0, -1))
                .mul(1, 0, 1)
                .normalize(
                        ScenePicker.RING_LENGTHS * ship.snapshot().dimensions().length());
        Vector3d abeam = new Vector3d(-ahead.z, 0, ahead.x);
        lines.circle(ship.origin(), ahead, abeam, RING_COLOR);
        for (double side : new double[] {-0.1, 0.1}) {
            lines.line(ship.origin().fma(1.2, ahead), ship.origin().add(ahead).fma(side, abeam), RING_COLOR);
        }
    }

    private void drawSpheres(VisibleShip ship) {
        Hydrostatics hydrostatics = ship.snapshot().hydrostatics();
        hydrostatics.spheres().forEach(sphere -> drawSphere(ship, sphere.centre(), sphere.radius(), SPHERE_COLOR));
        drawSphere(
                ship,
                hydrostatics.centreOfMass(),
                0.03 * hydrostatics.dimensions().beam(),
                RING_COLOR);
    }

    private void drawSphere(VisibleShip ship, Vector3dc centre, double radius, int color) {
        for (int axis = 0; axis < 3; axis++) {
            Vector3d first = ship.placement().transformDirection(new Vector3d().setComponent(axis, radius));
            Vector3d second = ship.placement().transformDirection(new Vector3d().setComponent((axis + 1) % 3, radius));
            lines.circle(toWorld(ship, centre), first, second, color);
        }
    }

    /** Draws each probe as a line down from the gunwale, which changes colour at the water's surface. */
    private void drawProbes(VisibleShip ship) {
        for (ShipSnapshot.Probe probe : ship.snapshot().probes()) {
            double draught = ship.snapshot().dimensions().draught();
            Vector3d foot = toWorld(ship, probe.waterline().sub(0, draught / 2, 0, new Vector3d()));
            Vector3d level =
                    toWorld(ship, probe.waterline().add(0, Math.max(-draught / 2, probe.depth()), 0, new Vector3d()));
            lines.line(toWorld(ship, probe.gunwale()), level, DRY_COLOR);
            lines.line(foot, level, WET_COLOR);
        }
    }

    /** Draws the forces as arrows. The ship's weight would be as long as the ship. */
    private void drawForces(VisibleShip ship) {
        ShipSnapshot snapshot = ship.snapshot();
        double scale = snapshot.dimensions().length() / (snapshot.hydrostatics().mass() * DeepWater.GRAVITY);
        for (ShipSnapshot.Force force : snapshot.forces()) {
            Vector3d along = force.newtons()
                    .mul(scale * (force.kind() == ForceKind.BUOYANCY ? 1 : WEAK_FORCE_SCALE), new Vector3d());
            lines.arrow(
                    toWorld(ship, force.point()),
                    along,
                    switch (force.kind()) {
                        case BUOYANCY -> BUOYANCY_COLOR;
                        case DRAG -> DRAG_COLOR;
                        case WIND -> WIND_COLOR;
                    });
        }
    }

    private static Vector3d toWorld(VisibleShip ship, Vector3dc local) {
        return ship.placement().transformPosition(local, new Vector3d());
    }

    @Override
    public void close() {
        lines.close();
    }
}
