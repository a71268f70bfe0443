package spindrift.renderer.land;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import spindrift.presets.Beaufort;
import spindrift.presets.coast.Surf;
import spindrift.presets.form.Range;
import spindrift.presets.track.TrackInterpolation;
import spindrift.simulation.coast.ShoreMaps;
import spindrift.simulation.math.FloatGrid;
import spindrift.simulation.math.ShaderMath;

/**
 * A coast's foam at every force. A map takes too long to compute for each frame, so if its width or break-up is keyed,
 * there is one for each key, and they are cross-faded.
 */
public final class KeyedCoastalFoam {
    /** With more keys than this, there is a map for each whole force instead. */
    private static final int MAX_MAPS = 13;

    /** A cross-fade has this many steps, which are too small to see. */
    private static final double FADE_STEPS = 64;

    private final List<Key> keys;
    private final List<FloatGrid> maps;

    /** What one map is made from. The width is in metres. */
    public record Key(double force, double width, double breakup) {}

    /** A cross-fade between two maps. */
    public record Blend(FloatGrid from, FloatGrid to, double weight) {
        /** Returns the density, 0 to 1, laid out like the shore maps. */
        public FloatGrid map() {
            return weight == 0
                    ? from
                    : FloatGrid.of(
                            from.columns(),
                            from.rows(),
                            (x, y) -> ShaderMath.mix(from.get(x, y), to.get(x, y), weight));
        }
    }

    public KeyedCoastalFoam(ShoreMaps shore, List<Key> keys) {
        this.keys = keys;
        maps = keys.stream()
                .map(key -> CoastalFoamMap.of(shore, key.width, key.breakup))
                .toList();
    }

    /** Returns the keys in rising order. They do not depend on the force that the surf is at. */
    public static List<Key> keysOf(Surf surf) {
        double[] keyed = Stream.of(Surf.WIDTH, Surf.BREAKUP)
                .flatMap(setting -> surf.track(setting).stream())
                .flatMapToDouble(track -> Arrays.stream(track.forces()))
                .sorted()
                .distinct()
                .toArray();
        if (keyed.length == 0) {
            return List.of(keyAt(surf, 0));
        }
        DoubleStream forces = keyed.length <= MAX_MAPS
                ? Arrays.stream(keyed)
                : Beaufort.wholeForces().asDoubleStream();
        return forces.mapToObj(force -> keyAt(surf, force)).toList();
    }

    private static Key keyAt(Surf surf, double force) {
        Surf then = surf.withTracksSampled(new TrackInterpolation(force));
        return new Key(force, then.get(Surf.WIDTH), then.get(Surf.BREAKUP));
    }

    /** Returns the forces that have a map of their own. */
    public double[] forces() {
        return keys.stream().mapToDouble(Key::force).toArray();
    }

    public Blend at(double force) {
        int next = (int) keys.stream().filter(key -> key.force <= force).count();
        if (next == 0 || next == keys.size()) {
            FloatGrid held = maps.get(Math.max(0, next - 1));
            return new Blend(held, held, 0);
        }
        double weight = new Range(keys.get(next - 1).force, keys.get(next).force).inverseLerp(force);
        return new Blend(maps.get(next - 1), maps.get(next), Math.rint(weight * FADE_STEPS) / FADE_STEPS);
    }
}
