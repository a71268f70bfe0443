package spindrift.simulation.ship;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.simulation.math.DeepWater;
import spindrift.simulation.sea.WaterSampler;
import spindrift.simulation.sea.WaveField;

/** Applies the buoyancy of a ship's spheres. */
final class BuoyancyForces {
    /** The steepest slope that pushes a ship; a steeper wave breaks. */
    static final double MAX_SLOPE = 0.45;

    private final RigidBody body;
    private final List<SphereState> spheres;

    /** The fraction of a sphere's lift that is added for each m/s at which it sinks. */
    final double damping;

    /** Extra damping, N·m per rad/s. The spheres lie too near the centre line to damp a roll as a keel does. */
    final double rollDamping;

    private final Vector3d slope = new Vector3d();
    private final Vector3d waterVelocity = new Vector3d();
    private final Vector3d arm = new Vector3d();
    private final Vector3d scratch = new Vector3d();

    private record SphereState(Hydrostatics.Sphere sphere, WaterSampler water, AppliedForce lift) {}

    BuoyancyForces(Hydrostatics hydrostatics, RigidBody body) {
        this.body = body;
        spheres = hydrostatics.spheres().stream()
                .map(sphere -> new SphereState(
                        sphere,
                        new WaterSampler(sphere.radius()),
                        new AppliedForce(ForceKind.BUOYANCY, sphere.centre())))
                .toList();
        double period = hydrostatics.canFloat() ? Math.max(0.5, hydrostatics.heavePeriod()) : 3;
        damping = 2 * hydrostatics.damping() * (2 * Math.PI / period) / DeepWater.GRAVITY;
        double rollPeriod = hydrostatics.metacentricHeight() > 0
                ? Math.max(1, hydrostatics.rollPeriod())
                : Double.POSITIVE_INFINITY;
        rollDamping = 1.6 * hydrostatics.damping() * (2 * Math.PI / rollPeriod) * body.inertia.z();
    }

    Stream<AppliedForce> forces() {
        return spheres.stream().map(SphereState::lift);
    }

    /** Returns the mean velocity of the water around the ship. */
    Vector3dc waterVelocity() {
        return waterVelocity;
    }

    void reset(WaveField waves) {
        spheres.forEach(state -> state.water.reset(waves, body.toWorld(state.sphere.centre(), scratch)));
    }

    /** Samples the water as it will be at the end of the step. */
    void sampleWater(WaveField waves, double seconds) {
        waterVelocity.zero();
        for (SphereState state : spheres) {
            body.velocityAt(body.armTo(state.sphere.centre(), arm), scratch)
                    .mul(seconds)
                    .add(arm)
                    .add(body.pose.position);
            state.water.update(waves, scratch, seconds);
            waterVelocity.fma(1.0 / spheres.size(), state.water.velocity());
        }
        fitSlope();
    }

    /** Fits a plane to the water at the spheres, along the ship and across it. */
    private void fitSlope() {
        double level = 0;
        double middle = 0;
        for (SphereState state : spheres) {
            level += state.water.height() / spheres.size();
            middle += state.sphere.centre().z() / spheres.size();
        }
        slope.zero();
        scratch.set(1e-6);
        for (SphereState state : spheres) {
            state.sphere.centre().sub(0, state.sphere.centre().y(), middle, arm);
            slope.fma(state.water.height() - level, arm);
            scratch.fma(arm, arm);
        }
        RigidBody.clampLength(slope.div(scratch).rotateY(-body.pose.heading()), MAX_SLOPE);
    }

    /**
     * Applies the forces at some seconds before the end of the step. Pressure acts along the surface's normal, so a
     * ship slides down a wave.
     */
    void applyForces(double secondsLeft) {
        for (SphereState state : spheres) {
            body.armTo(state.sphere.centre(), arm);
            double waterOverCentre =
                    state.water.height() - secondsLeft * state.water.riseSpeed() - body.pose.position.y - arm.y;
            double weight = Hydrostatics.SEA_WATER_DENSITY * DeepWater.GRAVITY * state.sphere.immersed(waterOverCentre);
            double sinking = state.water.riseSpeed() - body.velocityAt(arm, scratch).y;
            // Water can slow a rising sphere, but cannot pull it down.
            body.addForce(
                    state.lift
                            .newtons
                            .set(-slope.x, Math.max(0, 1 + damping * sinking), -slope.z)
                            .mul(weight),
                    arm);
        }
        body.pose.orientation.transform(arm.set(0, 0, 1));
        body.addTorque(arm.mul(-rollDamping * body.angularVelocity.dot(arm)));
    }

    /** Returns the mass of the water that the spheres displace, kg. */
    double displacedMass() {
        return Hydrostatics.SEA_WATER_DENSITY
                * spheres.stream()
                        .mapToDouble(state -> state.sphere.immersed(
                                state.water.height() - body.toWorld(state.sphere.centre(), scratch).y))
                        .sum();
    }

    /** Returns the index of the sphere that a sampler belongs to. */
    int sphereIndex(WaterSampler water) {
        return spheres.stream().map(SphereState::water).toList().indexOf(water);
    }

    /** Returns the sampler that is nearest to a point in the ship's frame. */
    WaterSampler nearestSampler(Vector3dc local) {
        return Collections.min(
                        spheres,
                        Comparator.comparingDouble(
                                state -> state.sphere.centre().distance(local)))
                .water;
    }
}
