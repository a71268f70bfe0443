package spindrift.renderer.underwater;

import java.util.OptionalDouble;
import spindrift.renderer.frame.DisplayMode;
import spindrift.renderer.frame.FrameContext;
import spindrift.renderer.frame.Projection;
import spindrift.simulation.world.WorldSnapshot;

/** How much of a picture is seen from under water. */
public enum Submersion {
    NONE,

    /** The surface is near enough to cross the lens, and {@link WaterlineMap} decides each pixel. */
    PARTIAL,

    FULL;

    /** Wakes and the grid's filtering move the drawn surface from the simulated one by less than these together. */
    private static final double MARGIN_METRES = 1.5;

    private static final double MARGIN_WAVE_HEIGHTS = 0.1;

    public static Submersion of(FrameContext frame) {
        return of(frame.world(), frame.projection());
    }

    /** A single layer or a debug view shows the surface as it is, from either side. */
    public static Submersion of(WorldSnapshot world, Projection projection) {
        OptionalDouble waterLevel = projection.cameraPose().waterLevel();
        if (waterLevel.isEmpty() || projection.settings().displayMode() != DisplayMode.ALL) {
            return NONE;
        }
        double height = projection.position().y() - waterLevel.getAsDouble();
        double margin =
                MARGIN_METRES + MARGIN_WAVE_HEIGHTS * world.sea().state().height();
        if (Math.abs(height) < WaterlineMap.lensRadius(projection) + margin) {
            return PARTIAL;
        }
        return height > 0 ? NONE : FULL;
    }
}
