package spindrift.preview.splash;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.form.Pair;
import spindrift.preview.wind.WindField;

/** A wisp of the guiding wind: a particle, and the path that it has just taken. */
public final class Streak {
    private static final double LIFE = 4;
    private static final int STEPS_REMEMBERED = 26;

    /** How soon it turns to where it is blown, per second. */
    private static final double TURNING = 3;

    /** The part of the real wind that bends it. */
    private static final double BENDING = 0.1;

    private static final double LOWEST = 3;

    private final Deque<Vector3dc> path = new ArrayDeque<>();
    private final Vector3d velocity = new Vector3d();
    private double seconds;

    Streak(Vector3dc start) {
        path.add(start);
    }

    /** From its tail to its head. */
    public List<Vector3dc> path() {
        return List.copyOf(path);
    }

    /** From 0 to 1. */
    public double age() {
        return seconds / LIFE;
    }

    /** Says whether it is gone. */
    boolean step(WindField wind, Pair target, double step) {
        Vector3dc head = path.getLast();
        Vector3d towards = new Vector3d(target.first() - head.x(), 0, target.second() - head.z());
        Vector3d wanted = towards.mul((13 + 0.5 * wind.speed()) / (towards.length() + 10));
        Vector3d steady = wind.at(head, new Vector3d());
        wanted.fma(BENDING, steady).add(wind.forParticle(head, new Vector3d()).sub(steady));
        wanted.y += wind.lift(head, wanted) + Math.max(0, LOWEST - head.y());
        velocity.lerp(wanted, seconds == 0 ? 1 : TURNING * step);
        path.addLast(head.fma(step, velocity, new Vector3d()));
        if (path.size() > STEPS_REMEMBERED) {
            path.removeFirst();
        }
        seconds += step;
        return seconds >= LIFE;
    }
}
