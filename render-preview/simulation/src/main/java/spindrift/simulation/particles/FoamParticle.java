package spindrift.simulation.particles;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.ship.Wake;
import spindrift.simulation.sea.WaveField;

/** A particle on the water. It is not drawn itself: it raises the density of the sea's foam around it. */
public final class FoamParticle {
    /** How quickly its drift decays, per second. */
    private static final double DRAG = 0.45;

    private static final double MIN_DENSITY = 0.04;

    private final Vector3d restPosition;
    private final Vector3d drift;
    private final double size;
    private final double strength;
    private double seconds;

    /**
     * Takes its water's rest position, its velocity through that water, its initial radius, m, and its initial density.
     */
    public FoamParticle(Vector3dc restPosition, Vector3dc drift, double size, double strength) {
        this.restPosition = new Vector3d(restPosition);
        this.drift = new Vector3d(drift);
        this.size = size;
        this.strength = strength;
    }

    ParticlesSnapshot.Foam snapshot(Wake wake, WaveField waves) {
        double radius = size * Math.sqrt(1 + 0.3 * seconds);
        double fadeIn = Math.min(1, 4 * seconds);
        double fade = Math.max(0, remaining(wake) - MIN_DENSITY);
        double density = wake.get(Wake.DENSITY) * strength * fadeIn * fade * size / radius;
        Vector3d position = waves.displacement(restPosition.x, restPosition.z, radius, new Vector3d())
                .add(restPosition);
        return new ParticlesSnapshot.Foam(position.x, position.z, radius, density);
    }

    private double remaining(Wake wake) {
        return Math.exp(-wake.get(Wake.DECAY) * Math.max(0, seconds - wake.get(Wake.SUSTAIN)));
    }

    /** Returns whether it should be removed. */
    boolean step(Wake wake, double step) {
        restPosition.fma(step, drift.mul(1 - DRAG * step));
        seconds += step;
        return remaining(wake) < MIN_DENSITY;
    }
}
