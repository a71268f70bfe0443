package spindrift.simulation.particles;

import java.util.List;
import org.joml.Vector3dc;

/** Every particle at one moment, oldest first. An age runs from 0 to 1, and a radius is in metres. */
public record ParticlesSnapshot(List<Airborne> airborne, List<Foam> foam, List<Streak> streaks) {
    /** Spray, smoke or fire. {@code seed} is a random number from 0 to 1 that picks its look. */
    public record Airborne(
            ParticleKind kind, Vector3dc position, Vector3dc velocity, double radius, double age, double seed) {}

    /** A patch of foam on the water. */
    public record Foam(double x, double z, double radius, double density) {}

    /** A streak of the guiding wind, from its tail to its head. */
    public record Streak(List<Vector3dc> path, double age) {}
}
