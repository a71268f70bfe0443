package spindrift.simulation.particles;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.form.Pair;
import spindrift.simulation.wind.WindField;

/** A streak of the guiding wind: a particle, and the path that it has just taken. */
final class WindStreak {
    private static final double LIFE_SECONDS = 4;
    private static final int PATH_POINTS = 26;

    /** How quickly it turns to where it is blown, per second. */
    private static final double TURN_RATE = 3;

    /** The fraction of the real wind that bends it. */
    private static final double WIND_INFLUENCE = 0.1;

    private static final double MIN_HEIGHT = 3;

    private final Deque<Vector3dc> path = new ArrayDeque<>();
    private final Vector3d velocity = new Vector3d();
    private double seconds;

    WindStreak(Vector3dc start) {
        path.add(start);
    }

    ParticlesSnapshot.Streak snapshot() {
        return new ParticlesSnapshot.Streak(List.copyOf(path), seconds / LIFE_SECONDS);
    }

    /** Returns whether it should be removed. */
    boolean step(WindField wind, Pair target, double step) {
        Vector3dc head = path.getLast();
        Vector3d towards = new Vector3d(target.first() - head.x(), 0, target.second() - head.z());
        Vector3d wanted = towards.mul((13 + 0.5 * wind.speed()) / (towards.length() + 10));
        Vector3d steady = wind.at(head, new Vector3d());
        wanted.fma(WIND_INFLUENCE, steady)
                .add(wind.forParticle(head, new Vector3d()).sub(steady));
        wanted.y += wind.lift(head, wanted) + Math.max(0, MIN_HEIGHT - head.y());
        velocity.lerp(wanted, seconds == 0 ? 1 : TURN_RATE * step);
        path.addLast(head.fma(step, velocity, new Vector3d()));
        if (path.size() > PATH_POINTS) {
            path.removeFirst();
        }
        seconds += step;
        return seconds >= LIFE_SECONDS;
    }
}
