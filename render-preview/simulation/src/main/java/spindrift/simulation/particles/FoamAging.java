package spindrift.simulation.particles;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import spindrift.presets.ship.Wake;
import spindrift.simulation.sea.WaveField;

/**
 * The whole life of a {@link FoamParticle} in a calm, for an engine to look up.
 *
 * @param steps at even times, for a radius, a strength and a drift along x that all start at 1
 */
public record FoamAging(List<ParticlesSnapshot.Foam> steps) {
    private static final double STEP_SECONDS = 1.0 / 30;

    public static FoamAging of(Wake wake) {
        WaveField calm = WaveField.forPhysics();
        FoamParticle particle = new FoamParticle(new Vector3d(), new Vector3d(1, 0, 0), 1, 1);
        List<ParticlesSnapshot.Foam> steps = new ArrayList<>();
        do {
            steps.add(particle.snapshot(wake, calm));
        } while (!particle.step(wake, STEP_SECONDS));
        steps.add(particle.snapshot(wake, calm));
        return new FoamAging(List.copyOf(steps));
    }

    public double lifeSeconds() {
        return (steps.size() - 1) * STEP_SECONDS;
    }

    /** Returns the particle at a fraction of its life. */
    public ParticlesSnapshot.Foam at(double fraction) {
        return steps.get((int) Math.round(fraction * (steps.size() - 1)));
    }
}
