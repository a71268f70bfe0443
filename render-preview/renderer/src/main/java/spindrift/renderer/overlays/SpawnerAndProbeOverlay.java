package spindrift.renderer.overlays;

import java.util.List;
import java.util.function.IntFunction;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.Preset;
import spindrift.presets.coast.Coast;
import spindrift.presets.coast.ProbeBox;
import spindrift.presets.coast.Spawner;
import spindrift.presets.form.Pair;
import spindrift.renderer.camera.GroundPicker;
import spindrift.renderer.frame.FrameContext;
import spindrift.renderer.frame.LineBatch;
import spindrift.renderer.frame.Overlay;
import spindrift.renderer.frame.OverlaySettings;
import spindrift.renderer.scatter.SpawnArea;
import spindrift.simulation.coast.Terrain;

/** Draws the outlines and the pins of spawners and probe boxes. */
record SpawnerAndProbeOverlay(FrameContext frame, LineBatch lines, Terrain terrain) {
    private static final int SPAWNER_COLOR = 0xff7a2e;
    private static final int BAKED_COLOR = 0x6f7f8f;
    private static final int BOX_COLOR = 0x1e9bff;

    private static final int RIM_SEGMENTS = 64;
    private static final double PIN_SIZE = 1.5;
    private static final double GROUND_LINE_OPACITY = 0.5;

    /** It follows the preset, not the assets, so that an outline keeps up with a drag. */
    void draw() {
        OverlaySettings overlays = frame.settings().overlaySettings();
        frame.world().preset().get(Preset.COAST).ifPresent(coast -> {
            if (overlays.shows(Overlay.SPAWNERS)) {
                coast.get(Coast.SPAWNERS).forEach(this::drawSpawner);
            }
            if (overlays.shows(Overlay.PROBE_BOXES)) {
                coast.get(Coast.PROBE_BOXES).forEach(this::drawBox);
            }
        });
    }

    private void drawSpawner(Spawner spawner) {
        int color = spawner.isBaked() ? BAKED_COLOR : SPAWNER_COLOR;
        SpawnArea area = SpawnArea.of(spawner);
        IntFunction<Vector3d> rim = i -> area.place(new Vector3d(1, 0, 0).rotateY(2 * Math.PI * i / RIM_SEGMENTS));
        for (int i = 0; i < RIM_SEGMENTS; i++) {
            lines.line(onSurface(rim.apply(i)), onSurface(rim.apply(i + 1)), color);
        }
        drawPin(spawner.get(Spawner.POSITION), color);
    }

    /** Draws the edges, and the line in which the sides meet the ground. */
    private void drawBox(ProbeBox box) {
        List<Vector3dc> corners = List.of(
                new Vector3d(box.xs().low(), box.ys().low(), box.zs().low()),
                new Vector3d(box.xs().high(), box.ys().low(), box.zs().low()),
                new Vector3d(box.xs().high(), box.ys().low(), box.zs().high()),
                new Vector3d(box.xs().low(), box.ys().low(), box.zs().high()));
        Vector3dc up = new Vector3d(0, box.ys().length(), 0);
        for (int side = 0; side < corners.size(); side++) {
            Vector3dc from = corners.get(side);
            Vector3dc to = corners.get((side + 1) % corners.size());
            lines.line(from, to, BOX_COLOR);
            lines.line(from, from.add(up, new Vector3d()), BOX_COLOR);
            lines.line(from.add(up, new Vector3d()), to.add(up, new Vector3d()), BOX_COLOR);
            IntFunction<Vector3d> along = i -> onSurface(from.lerp(to, i / (double) RIM_SEGMENTS, new Vector3d()));
            for (int i = 0; i < RIM_SEGMENTS; i++) {
                lines.line(along.apply(i), along.apply(i + 1), BOX_COLOR, GROUND_LINE_OPACITY);
            }
        }
        drawPin(box.get(ProbeBox.POSITION), BOX_COLOR);
    }

    private void drawPin(Pair position, int color) {
        new WindOverlay(frame, lines).marker(new GroundPicker(terrain).surfaceAt(position), PIN_SIZE, color);
    }

    private Vector3d onSurface(Vector3dc position) {
        return new GroundPicker(terrain).surfaceAt(position.x(), position.z());
    }
}
