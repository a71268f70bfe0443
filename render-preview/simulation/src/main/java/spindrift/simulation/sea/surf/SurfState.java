package spindrift.simulation.sea.surf;

import java.util.List;
import spindrift.presets.coast.Breakers;
import spindrift.simulation.math.DeepWater;
import spindrift.simulation.math.ShaderMath;

/**
 * The waves that come in to a coast at one force.
 *
 * @param height their significant height in deep water, m
 * @param period s
 */
public record SurfState(double height, double period, SurfSource source, Breakers settings) {
    /** The surf is all of the long waves in water shallower than these fractions of their length and of their height. */
    private static final double FULL_DEPTH_IN_LENGTHS = 0.06;

    private static final double FULL_DEPTH_IN_HEIGHTS = 2.2;

    /** Below this size, the surf gives the shallows back to the open sea's waves. */
    private static final double MIN_FULL_SIZE = 0.25;

    /** The period is a mean that leans on the highest peak of the spectrum, so it never jumps as the force changes. */
    public static SurfState of(double height, WaveSystem windSea, List<WaveSystem> swells, Breakers settings) {
        double weights = windSea.weight();
        double sum = weights * windSea.period();
        for (WaveSystem swell : swells) {
            weights += swell.weight();
            sum += swell.weight() * swell.period();
        }
        return new SurfState(
                height * settings.get(Breakers.SIZE), sum / weights, SurfSource.of(windSea, swells), settings);
    }

    public SurfState flattened() {
        return new SurfState(0, period, source, settings);
    }

    /** Returns the wavelength in deep water, m. */
    public double wavelength() {
        return DeepWater.wavelength(period);
    }

    /** Returns the depth, m, down to which the surf replaces the open sea's long waves in full. */
    public double fullDepth() {
        return Math.max(FULL_DEPTH_IN_LENGTHS * wavelength(), FULL_DEPTH_IN_HEIGHTS * height);
    }

    /** Returns 0 if the artist has switched the surf off, and up to 1. */
    public double strength() {
        return source.dominance() * ShaderMath.saturate(settings.get(Breakers.SIZE) / MIN_FULL_SIZE);
    }

    /** Returns how much land calms the water in its lee, 0 to 1. */
    public double shelter() {
        return source.dominance() * settings.get(Breakers.SHELTER);
    }

    /** Returns the Iribarren number of a slope of 1. */
    public double iribarrenPerSlope() {
        return Math.sqrt(wavelength() / Math.max(height, 0.01));
    }

    /** Returns the index of the first of the {@link SurfComponent#ACTIVE} components that have any amplitude. */
    public int firstComponent() {
        return (int) componentIndex() - 1;
    }

    /** Returns the amplitude of an active component, counted from the first. */
    public double amplitude(int component) {
        return SurfComponent.amplitude(firstComponent() + component - componentIndex());
    }

    /** Returns where the period lies among the {@link SurfComponent}s. */
    public double componentIndex() {
        return SurfComponent.indexOf(period);
    }
}
