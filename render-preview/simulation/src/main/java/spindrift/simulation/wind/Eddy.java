package spindrift.simulation.wind;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.wind.VorticleKind;

/** The wind of one vorticle at one moment. {@code speed} is the maximum in it, m/s. */
public record Eddy(VorticleKind kind, Vector3dc centre, double radius, double speed) {
    /** The reciprocal of the maximum of r·(1 − r²)², where r is the distance from the centre in radii. */
    private static final double RING_PEAK = 3.49;

    /** Adds its wind at a position. A linear gust blows along {@code downwind}. */
    void addTo(Vector3dc position, Vector3dc downwind, Vector3d sum) {
        double x = (position.x() - centre.x()) / radius;
        double y = (position.y() - centre.y()) / radius;
        double z = (position.z() - centre.z()) / radius;
        double inside = 1 - x * x - y * y - z * z;
        if (inside <= 0) {
            return;
        }
        double strength = speed * inside * inside;
        double ring = RING_PEAK * strength;
        switch (kind) {
            case VORTEX -> sum.add(ring * z, 0, -ring * x);
            case BLAST -> sum.add(ring * x, ring * y, ring * z);
            case GUST -> sum.fma(strength, downwind);
            case UPDRAUGHT -> sum.add(0, strength, 0);
            case NONE -> {}
        }
    }
}
