package spindrift.simulation.ship;

import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.ship.Handling;
import spindrift.simulation.sea.SurfaceQueries;

/** The buoyancy and drag on a hull that another physics engine moves. It keeps no state between calls. */
public final class WaterForces {
    private final RigidBody body;
    private final BuoyancyForces buoyancy;
    private final HullDrag drag;

    public WaterForces(Hydrostatics hydrostatics, Handling handling) {
        body = new RigidBody(hydrostatics);
        buoyancy = new BuoyancyForces(hydrostatics, body);
        drag = new HullDrag(hydrostatics.dimensions(), handling, body, buoyancy);
    }

    /** Returns the moments of inertia about the ship's x, y and z, kg·m². */
    public Vector3dc inertia() {
        return body.inertia;
    }

    /** Sets the pose and the velocities of the centre of mass, in the world's frame. */
    public void setState(Vector3dc position, Quaterniondc orientation, Vector3dc velocity, Vector3dc angularVelocity) {
        body.pose.position.set(position);
        body.pose.orientation.set(orientation).normalize();
        body.velocity.set(velocity);
        body.angularVelocity.set(angularVelocity);
    }

    /** Computes the force, and the torque about the centre of mass, for a step of some seconds. */
    public void compute(SurfaceQueries water, double stepSeconds, Vector3d force, Vector3d torque) {
        buoyancy.reset(water.waves());
        buoyancy.sampleWater(water.laterWaves(), SurfaceQueries.VELOCITY_SECONDS);
        buoyancy.applyForces(SurfaceQueries.VELOCITY_SECONDS);
        drag.applyForces(stepSeconds);
        body.takeForces(force, torque);
    }
}
