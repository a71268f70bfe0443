package spindrift.preview.ship;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One of the pushes on a ship, kept so that it can be drawn. */
public final class Force {
    public enum Cause {
        BUOYANCY,
        DRAG,
        WIND
    }

    final Vector3d newtons = new Vector3d();

    private final Cause cause;
    private final Vector3dc point;

    Force(Cause cause, Vector3dc point) {
        this.cause = cause;
        this.point = point;
    }

    public Cause cause() {
        return cause;
    }

    /** In the ship's frame. */
    public Vector3dc point() {
        return point;
    }

    /** In the world's frame. */
    public Vector3dc newtons() {
        return newtons;
    }
}
