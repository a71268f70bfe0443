package spindrift.renderer;

import java.util.List;
import org.jspecify.annotations.Nullable;
import spindrift.presets.Preset;
import spindrift.presets.ship.Ship;
import spindrift.preview.Quality;
import spindrift.renderer.assets.SceneAssets;
import spindrift.renderer.frame.FrameContext;
import spindrift.renderer.frame.FrameSettings;
import spindrift.renderer.ships.VisibleShip;
import spindrift.simulation.world.WorldSnapshot;

/**
 * Decides which maps a frame draws. At draft quality, while nothing changes but the time, the wake map is drawn in one
 * frame and the reflection and shadows in the next.
 */
final class MapUpdateSchedule {
    /** An older map would visibly lag behind its ship. */
    private static final double MAX_AGE_SECONDS = 0.08;

    private @Nullable Layout layout;
    private double time;
    private boolean alternating;
    private boolean evenFrame;

    /** What decides where things are in the maps. */
    private record Layout(SceneAssets assets, FrameSettings settings, List<Ship> ships, List<Integer> visible) {}

    void startFrame(FrameContext frame, SceneAssets assets, List<VisibleShip> ships) {
        WorldSnapshot world = frame.world();
        Layout now = new Layout(
                assets,
                frame.settings(),
                world.preset().get(Preset.SHIPS),
                ships.stream().map(VisibleShip::index).toList());
        double seconds = world.time() - time;
        alternating = frame.isFastFrame()
                && world.quality() == Quality.DRAFT
                && now.equals(layout)
                && seconds > 0
                && seconds < MAX_AGE_SECONDS;
        evenFrame = !evenFrame;
        layout = now;
        time = world.time();
    }

    boolean isWakeMapDue() {
        return !alternating || evenFrame;
    }

    boolean isReflectionDue() {
        return !alternating || !evenFrame;
    }
}
