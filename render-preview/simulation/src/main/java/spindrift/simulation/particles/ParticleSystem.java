package spindrift.simulation.particles;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.Preset;
import spindrift.presets.form.Parameter;
import spindrift.presets.ship.Wake;
import spindrift.presets.wind.Guide;
import spindrift.presets.wind.Wind;
import spindrift.simulation.math.ShaderMath;
import spindrift.simulation.sea.WaterSampler;
import spindrift.simulation.sea.WaveField;
import spindrift.simulation.wind.WindField;

/** Holds and steps every particle: airborne ones, foam and wind streaks. At a limit, the oldest is removed. */
public final class ParticleSystem {
    private static final int MAX_PARTICLES = 3000;
    private static final int MAX_FOAM_PARTICLES = 4000;
    private static final double STREAKS_PER_SECOND = 12;

    private final Deque<Particle> particles = new ArrayDeque<>();
    private final Deque<FoamParticle> foamParticles = new ArrayDeque<>();
    private final List<WindStreak> streaks = new ArrayList<>();
    private SplittableRandom random = new SplittableRandom(0);
    private Inputs inputs;

    /** All that the particles depend on, beside the wind and what emits them. */
    public record Inputs(Wake wake, Guide guide) {
        public static Inputs of(Preset preset) {
            return new Inputs(preset.get(Preset.WAKE), preset.get(Preset.WIND).get(Wind.GUIDE));
        }
    }

    public ParticleSystem(Inputs inputs) {
        this.inputs = inputs;
    }

    public void edit(Inputs edited) {
        inputs = edited;
    }

    /** Removes every particle, and seeds the random numbers. */
    public void restart(long seed) {
        particles.clear();
        foamParticles.clear();
        streaks.clear();
        random = new SplittableRandom(seed);
    }

    /** Returns the next seeded random number between two bounds. */
    public double randomBetween(double low, double high) {
        return ShaderMath.mix(low, high, random.nextDouble());
    }

    /** Returns a random vector whose components each lie within ±{@code bound}. */
    public Vector3d randomVector(double bound) {
        return new Vector3d(randomBetween(-bound, bound), randomBetween(-bound, bound), randomBetween(-bound, bound));
    }

    /** Returns a random whole number with a given mean. */
    public int randomCount(double mean) {
        return (int) (mean + random.nextDouble());
    }

    /** Returns how many spray particles to emit in place of a typical number, by the preset's amount of spray. */
    public int sprayCount(double typical) {
        return randomCount(typical * inputs.wake.get(Wake.SPRAY));
    }

    /** Returns the same by another of the wake's amounts. If that is 0, it uses no random number. */
    public int count(Parameter<Wake, Double> amount, double typical) {
        double mean = typical * inputs.wake.get(amount);
        return mean > 0 ? randomCount(mean) : 0;
    }

    public void add(ParticleKind kind, Vector3dc position, Vector3dc velocity, double size, double life) {
        add(particles, new Particle(kind, position, velocity, size, life, random.nextDouble()), MAX_PARTICLES);
    }

    public void add(FoamParticle foam) {
        add(foamParticles, foam, MAX_FOAM_PARTICLES);
    }

    private static <T> void add(Deque<T> all, T added, int limit) {
        if (all.size() == limit) {
            all.removeFirst();
        }
        all.addLast(added);
    }

    /** Emits the splash of an object of some radius, m, that hits the water at a speed, m/s. */
    public void splash(Vector3dc point, WaterSampler water, double radius, double speed) {
        double rise = 2.2 * Math.sqrt(speed);
        double size = radius + 0.012 * speed;
        Vector3d surface = new Vector3d(point.x(), water.height(), point.z());
        for (int i = sprayCount(3 + 0.3 * speed); i > 0; i--) {
            double fraction = randomBetween(0.15, 1);
            Vector3d velocity = randomVector(0.3 * rise * (1.1 - fraction))
                    .add(0, fraction * rise, 0)
                    .add(water.velocity());
            add(ParticleKind.SPRAY, surface, velocity, size * randomBetween(0.6, 1.1), 0.5 + 0.14 * fraction * rise);
        }
        add(new FoamParticle(
                water.restPosition(surface, new Vector3d()),
                new Vector3d(),
                4 * size,
                Math.min(1.2, 0.4 + speed / 20)));
    }

    /** Steps the guiding wind's streaks, and emits new ones around a ship of some length, m. */
    public void stepStreaks(Vector3dc ship, double length, WindField wind, double seconds) {
        streaks.removeIf(streak -> streak.step(wind, inputs.guide.get(Guide.TARGET), seconds));
        if (inputs.guide.get(Guide.ON) && randomCount(STREAKS_PER_SECOND * seconds) > 0) {
            streaks.add(new WindStreak(
                    randomVector(length).mul(1, 0.12, 1).add(ship).add(0, 0.06 * length, 0)));
        }
    }

    public void step(WindField wind, double seconds) {
        Vector3d scratch = new Vector3d();
        particles.removeIf(particle -> particle.step(wind, scratch, seconds));
        foamParticles.removeIf(foam -> foam.step(inputs.wake, seconds));
    }

    /** Returns the particles as they were some seconds before the end of the last step, with the foam on these waves. */
    public ParticlesSnapshot snapshot(double secondsBack, WaveField waves) {
        return new ParticlesSnapshot(
                particles.stream()
                        .map(particle -> particle.snapshot(secondsBack))
                        .toList(),
                foamParticles.stream()
                        .map(foam -> foam.snapshot(inputs.wake, waves))
                        .toList(),
                streaks.stream().map(WindStreak::snapshot).toList());
    }
}
