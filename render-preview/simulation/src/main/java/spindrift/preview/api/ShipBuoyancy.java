package spindrift.preview.api;

import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.ship.Handling;
import spindrift.simulation.sea.SurfaceQueries;
import spindrift.simulation.ship.Hydrostatics;
import spindrift.simulation.ship.WaterForces;

/**
 * The water's forces on one ship, for a game's own physics: the lift and damping of its buoyancy spheres, and its hull's
 * drag. The ship's frame has its origin on the waterline amidships, Y up and the bow towards −Z.
 */
public final class ShipBuoyancy {
    private final SurfaceQueries surface;
    private final Hydrostatics hydrostatics;
    private final WaterForces forces;
    private final Vector3d force = new Vector3d();
    private final Vector3d torque = new Vector3d();

    ShipBuoyancy(SurfaceQueries surface, Hydrostatics hydrostatics, Handling handling) {
        this.surface = surface;
        this.hydrostatics = hydrostatics;
        forces = new WaterForces(hydrostatics, handling);
    }

    /** Returns the mass to give the body, kg. */
    public double mass() {
        return hydrostatics.mass();
    }

    /** Returns the centre of mass in the ship's frame. */
    public Vector3dc centreOfMass() {
        return hydrostatics.centreOfMass();
    }

    /** Returns the moments of inertia about the ship's x, y and z through the centre of mass, kg·m². */
    public Vector3dc inertia() {
        return forces.inertia();
    }

    /**
     * Computes {@link #force} and {@link #torque} at the ocean's current time. They depend on no earlier call. All
     * vectors are in the world's frame.
     *
     * @param position that of the centre of mass
     * @param orientation the rotation from the ship's frame to the world's
     * @param angularVelocity in rad/s
     * @param stepSeconds the length of the physics step, which limits the drag so that it cannot reverse the ship
     * @throws IllegalArgumentException unless the step is positive
     */
    public void update(
            Vector3dc position,
            Quaterniondc orientation,
            Vector3dc velocity,
            Vector3dc angularVelocity,
            double stepSeconds) {
        if (Double.isNaN(stepSeconds) || stepSeconds <= 0) {
            throw new IllegalArgumentException("The step must be positive, but it is " + stepSeconds);
        }
        forces.setState(position, orientation, velocity, angularVelocity);
        forces.compute(surface, stepSeconds, force, torque);
    }

    /** Returns the force, N, without gravity. The next {@link #update} overwrites it. */
    public Vector3dc force() {
        return force;
    }

    /** Returns the torque about the centre of mass, N·m. The next {@link #update} overwrites it. */
    public Vector3dc torque() {
        return torque;
    }
}
