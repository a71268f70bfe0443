package spindrift.preview.splash;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.ship.Wake;
import spindrift.presets.wind.Guide;
import spindrift.preview.noise.Smooth;
import spindrift.preview.sea.Gauge;
import spindrift.preview.wind.WindField;

/** Every puff, streak and patch of foam. When there are too many, the oldest go. */
public final class Splashes {
    private static final int MOST_PUFFS = 3000;
    private static final int MOST_PATCHES = 4000;
    private static final double STREAKS_TO_A_SECOND = 12;

    private final Deque<Puff> puffs = new ArrayDeque<>();
    private final Deque<FoamPatch> patches = new ArrayDeque<>();
    private final List<Streak> streaks = new ArrayList<>();
    private final SplittableRandom random;
    private Wake wake;

    public Splashes(Wake wake, long seed) {
        this.wake = wake;
        random = new SplittableRandom(seed);
    }

    public void setWake(Wake edited) {
        wake = edited;
    }

    /** Oldest first. */
    public Collection<Puff> puffs() {
        return puffs;
    }

    public Collection<FoamPatch> patches() {
        return patches;
    }

    /** The next of the run's random numbers, between two bounds. */
    public double between(double low, double high) {
        return Smooth.mix(low, high, random.nextDouble());
    }

    /** A random vector whose parts each lie within a bound. */
    public Vector3d scatter(double bound) {
        return new Vector3d(between(-bound, bound), between(-bound, bound), between(-bound, bound));
    }

    /** A whole number whose mean is the one given. */
    public int count(double mean) {
        return (int) (mean + random.nextDouble());
    }

    /** How many puffs of spray to throw where this many would be usual. */
    public int sprayCount(double usual) {
        return count(usual * wake.get(Wake.SPRAY));
    }

    public void add(Puff.Stuff stuff, Vector3dc position, Vector3dc velocity, double size, double life) {
        add(puffs, new Puff(stuff, position, velocity, size, life, random.nextDouble()), MOST_PUFFS);
    }

    public void add(FoamPatch patch) {
        add(patches, patch, MOST_PATCHES);
    }

    private static <T> void add(Deque<T> all, T added, int most) {
        if (all.size() == most) {
            all.removeFirst();
        }
        all.addLast(added);
    }

    /** A thing of some radius, m, falls into the water at a speed, m/s. */
    public void splash(Vector3dc point, Gauge water, double radius, double speed) {
        double rise = 2.2 * Math.sqrt(speed);
        double size = radius + 0.012 * speed;
        Vector3d surface = new Vector3d(point.x(), water.height(), point.z());
        for (int i = sprayCount(3 + 0.3 * speed); i > 0; i--) {
            double part = between(0.15, 1);
            Vector3d velocity =
                    scatter(0.3 * rise * (1.1 - part)).add(0, part * rise, 0).add(water.flow());
            add(Puff.Stuff.SPRAY, surface, velocity, size * between(0.6, 1.1), 0.5 + 0.14 * part * rise);
        }
        add(new FoamPatch(
                water.atRest(surface, new Vector3d()), new Vector3d(), 4 * size, Math.min(1.2, 0.4 + speed / 20)));
    }

    public Collection<Streak> streaks() {
        return streaks;
    }

    /** Lets the guiding wind blow for some seconds, from around a ship of some length, m. */
    public void guide(Guide guide, Vector3dc ship, double length, WindField wind, double seconds) {
        streaks.removeIf(streak -> streak.step(wind, guide.get(Guide.TARGET), seconds));
        if (guide.get(Guide.ON) && count(STREAKS_TO_A_SECOND * seconds) > 0) {
            streaks.add(new Streak(scatter(length).mul(1, 0.12, 1).add(ship).add(0, 0.06 * length, 0)));
        }
    }

    public void step(WindField wind, double seconds) {
        Vector3d scratch = new Vector3d();
        puffs.removeIf(puff -> puff.step(wind, scratch, seconds));
        patches.removeIf(patch -> patch.step(wake, seconds));
    }
}
