package spindrift.preview.draw;

import java.util.List;
import org.jspecify.annotations.Nullable;
import spindrift.preview.Quality;
import spindrift.preview.scenery.Scenery;
import spindrift.preview.ship.Vessel;
import spindrift.preview.world.World;

/** At the lowest quality, the wash map takes turns with the mirror and the shadows, for as long as only time moves on. */
final class Turns {
    /** A map that is older would visibly lag behind its ship. */
    private static final double LONGEST_SECONDS = 0.08;

    private @Nullable Setting setting;
    private double time;
    private boolean steady;
    private boolean even;

    private record Setting(World world, Scenery scenery, Shot shot, List<Vessel> inSight) {}

    void next(Scene scene) {
        World world = scene.world();
        Setting now = new Setting(
                world,
                world.scenery(),
                scene.lens().shot(),
                scene.ships().stream().map(PlacedShip::vessel).toList());
        double seconds = world.time() - time;
        steady = scene.hurried()
                && world.quality() == Quality.DRAFT
                && now.equals(setting)
                && seconds > 0
                && seconds < LONGEST_SECONDS;
        even = !even;
        setting = now;
        time = world.time();
    }

    boolean washIsDue() {
        return !steady || even;
    }

    boolean mirrorIsDue() {
        return !steady || !even;
    }
}
