package spindrift.simulation.sea.surf;

import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector4d;
import spindrift.presets.coast.Breakers;
import spindrift.simulation.math.ShaderMath;

/**
 * The waves in the shallows, as in {@code breakers.glsl}. They take the place of the open sea's long waves as the water
 * shoals. No query allocates. For use by one thread at a time.
 */
public final class SurfWaves {
    /** The surf has faded out at this multiple of its full depth. */
    private static final double FADE_DEPTH = 1.8;

    /** What is left of the open sea's long waves makes the surf uneven. */
    private static final double MAX_REPLACED_ENERGY = 0.9;

    /** A wave breaks at this fraction of the depth (McCowan 1894), and the bore then sinks to the next. */
    private static final double BREAKING_RATIO = 0.78;

    private static final double BORE_RATIO = 0.5;
    private static final double BORE_STAGE = 1.8;

    /** What passes a bar is at most this fraction of the depth on it. */
    private static final double PAST_BAR_RATIO = 0.6;

    /** Keeps ratios to the depth finite at the waterline, m. */
    private static final double MIN_DEPTH = 0.03;

    /** The series for shoaling hold up to this product of the depth and the deep wave number. */
    private static final double MAX_RELATIVE_DEPTH = 1.6;

    /** Waves spill below the first Iribarren number, and plunge above the second. */
    private static final double SPILLING = 0.35;

    private static final double PLUNGING = 0.8;
    private static final double SPILLING_LIP = 0.35;

    /** Run-up grows with the Iribarren number (Hunt 1959) up to this one. */
    private static final double MAX_RUN_UP_IRIBARREN = 1;

    private static final double RUN_UP_GAIN = 1.2;

    /** The swash lifts the water out to a depth of this many times its height. */
    private static final double SWASH_DEPTH = 1.5;

    /** The water moves to and fro by this fraction of the wave's height. */
    private static final double ORBIT = 0.5;

    /** White water moves at this fraction of its bore's speed. */
    private static final double BORE_CURRENT = 0.8;

    private final SurfMaps maps;
    private final SurfState state;
    private final List<SurfComponent> components;
    private final double[] amplitudes = new double[SurfComponent.ACTIVE];
    private final double[] phases = new double[SurfComponent.ACTIVE];
    private final double fullDepth;
    private final double strength;
    private final double shelter;
    private final double steepness;
    private final double runUp;
    private final Vector4d timing = new Vector4d();
    private final Vector4d energy = new Vector4d();
    private final Breaker breaker = new Breaker();

    public SurfWaves(SurfMaps maps, SurfState state) {
        this.maps = maps;
        this.state = state;
        components = SurfComponent.active(maps.bearing(), state);
        Arrays.setAll(amplitudes, state::amplitude);
        fullDepth = state.fullDepth();
        strength = state.strength();
        shelter = state.shelter();
        steepness = state.settings().get(Breakers.STEEPNESS);
        runUp = state.settings().get(Breakers.RUN_UP);
    }

    public void setTime(double time) {
        for (int i = 0; i < phases.length; i++) {
            phases[i] = components.get(i).phaseAt(time);
        }
    }

    /** Returns the surf's share of the long waves' amplitude at a depth, 0 to 1. */
    public double weight(double depth) {
        return strength * ShaderMath.smoothstep(FADE_DEPTH * fullDepth, fullDepth, depth);
    }

    /** Returns the factor that shelter and the surf put on the open sea's long waves. */
    public double longWaveGain(double x, double z, double depth) {
        double weight = weight(depth);
        return Math.min(1, exposure(x, z)) * Math.sqrt(1 - MAX_REPLACED_ENERGY * weight * weight);
    }

    private double exposure(double x, double z) {
        return ShaderMath.mix(1, maps.exposure(x, z), shelter);
    }

    /** Returns the significant height of the surf alone, m. */
    public double significantHeight(double x, double z, double depth) {
        double shoaled = state.height() * exposure(x, z) * shoaling(relativeDepth(depth + MIN_DEPTH));
        return weight(depth) * Math.min(shoaled, BREAKING_RATIO * depth);
    }

    /** Returns the wave at a rest position, in an object that the next call reuses. {@code scale} is the zones' factor. */
    public Breaker breakerAt(double x, double z, double depth, double scale) {
        maps.timing(x, z, timing);
        maps.energy(x, z, energy);
        double real = 0;
        double imaginary = 0;
        for (int i = 0; i < phases.length; i++) {
            SurfComponent component = components.get(i);
            double angle = phases[i]
                    + component.wavenumber().x() * x
                    + component.wavenumber().y() * z
                    + component.delayWeights().dot(timing.x, timing.y, timing.z);
            real += amplitudes[i] * Math.cos(angle);
            imaginary += amplitudes[i] * Math.sin(angle);
        }
        double turns = -Math.atan2(imaginary, real) / (2 * Math.PI);
        // The waves' RMS height is the significant height over the root of 2.
        double offshoreHeight =
                state.height() * scale * exposure(x, z) * Math.sqrt((real * real + imaginary * imaginary) / 2);
        double pastBar = PAST_BAR_RATIO / (energy.y + 1e-4);
        double water = depth + MIN_DEPTH;
        double relativeDepth = relativeDepth(water);
        double unbroken = Math.min(offshoreHeight * shoaling(relativeDepth), pastBar);
        double iribarren = timing.w * state.iribarrenPerSlope();
        double reach =
                RUN_UP_GAIN * runUp * Math.min(iribarren, MAX_RUN_UP_IRIBARREN) * Math.min(offshoreHeight, pastBar);
        double weight = weight(depth);

        breaker.phase = turns - Math.floor(turns);
        breaker.stage = unbroken / (BREAKING_RATIO * water);
        double ratio = ShaderMath.mix(BREAKING_RATIO, BORE_RATIO, ShaderMath.smoothstep(1, BORE_STAGE, breaker.stage));
        breaker.height = weight * Math.min(unbroken, ratio * water);
        breaker.wavelength = state.wavelength() * Math.sqrt(relativeDepth) * (1 - relativeDepth / 6);
        breaker.lip = steepness * ShaderMath.mix(SPILLING_LIP, 1, ShaderMath.smoothstep(SPILLING, PLUNGING, iribarren));
        breaker.swashHeight = weight * reach * ShaderMath.smoothstep(SWASH_DEPTH * reach + MIN_DEPTH, 0, depth);
        breaker.heading.set(energy.z, energy.w);
        BreakerProfile.at(breaker.phase, breaker.stage, breaker.profile);
        return breaker;
    }

    private double relativeDepth(double depth) {
        return Math.min(MAX_RELATIVE_DEPTH, 2 * Math.PI * depth / state.wavelength());
    }

    /** Returns linear theory's factor on the height, as a series (Nielsen 1982). */
    private static double shoaling(double relativeDepth) {
        return (1 + relativeDepth / 4 + relativeDepth * relativeDepth / 20) / Math.sqrt(Math.sqrt(4 * relativeDepth));
    }

    /** Adds the displacement of the water whose rest position is (x, z). */
    public void addDisplacement(double x, double z, double depth, double scale, Vector3d sum) {
        if (weight(depth) > 0) {
            Breaker wave = breakerAt(x, z, depth, scale);
            double forward = wave.height * (ORBIT * Math.sin(2 * Math.PI * wave.phase) + wave.lip * wave.profile.y);
            sum.add(
                    forward * wave.heading.x,
                    wave.height * wave.profile.x + wave.swashHeight * wave.profile.w,
                    forward * wave.heading.y);
        }
    }

    /** Adds the velocity of the white water that a bore carries towards the shore, m/s. */
    public void addCurrent(double x, double z, double depth, double scale, Vector3d sum) {
        if (weight(depth) > 0) {
            Breaker wave = breakerAt(x, z, depth, scale);
            double speed = weight(depth) * BORE_CURRENT * wave.profile.z * wave.wavelength / state.period();
            sum.add(speed * wave.heading.x, 0, speed * wave.heading.y);
        }
    }

    /** Returns the density of the breakers' foam, 0 to 1. */
    public double foam(double x, double z, double depth, double scale) {
        double amount = weight(depth) * state.settings().get(Breakers.FOAM);
        return amount > 0 ? Math.min(1, amount * breakerAt(x, z, depth, scale).profile.z) : 0;
    }
}
