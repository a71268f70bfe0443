package spindrift.renderer.frame;

import static org.lwjgl.opengl.GL33C.glFinish;

import java.util.LinkedHashMap;
import java.util.Map;

/** Adds up the time that each part of a frame takes. For use by one thread. */
public final class GpuTimer {
    /** Times nothing, and so never waits for the driver. */
    public static final GpuTimer NONE = new GpuTimer(false);

    private final boolean enabled;
    private final Map<String, Double> seconds = new LinkedHashMap<>();
    private long last = System.nanoTime();

    private GpuTimer(boolean enabled) {
        this.enabled = enabled;
    }

    public static GpuTimer start() {
        return new GpuTimer(true);
    }

    /** Waits for the driver, and adds the time since the last mark to a name. */
    public void mark(String name) {
        if (enabled) {
            glFinish();
            long now = System.nanoTime();
            seconds.merge(name, (now - last) / 1e9, Double::sum);
            last = now;
        }
    }

    /** Returns the seconds for each name, in the order in which the names were first marked. */
    public Map<String, Double> seconds() {
        return new LinkedHashMap<>(seconds);
    }
}
