package spindrift.simulation.ship;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.form.Pair;
import spindrift.presets.ship.Orders;
import spindrift.presets.ship.Sails;
import spindrift.presets.ship.Ship;
import spindrift.simulation.sea.WaveField;
import spindrift.simulation.ship.hull.HullDimensions;
import spindrift.simulation.ship.hull.HullShape;
import spindrift.simulation.sound.EmitterShip;

/** The physics of one ship: a rigid body and the forces on it. */
public final class ShipBody {
    /** Substeps keep the smallest boat, whose heave period is a second, stable at the world's step. */
    private static final int SUBSTEPS = 4;

    /** Further from the origin than this, a float is too coarse for the finest ripples. */
    private static final double MAX_TRAVEL_METRES = 20_000;

    /** A ship has sunk once it is this many wave heights, and half its length, below sea level. */
    private static final double SUNK_WAVE_HEIGHTS = 2;

    private static final Vector3dc MIDSHIPS = new Vector3d();

    final RigidBody body;

    private final Ship ship;
    private final HullShape shape;
    private final Hydrostatics hydrostatics;
    private final BuoyancyForces buoyancy;
    private final HullDrag drag;
    private final SailForces sailForces;
    private final Steering steering;
    private final GroundContact groundContact;
    private final HullProbes probes;
    private final WakeEmitter wakeEmitter;
    private final SmoothedPath smoothedPath;
    private final Vector3d wind = new Vector3d();
    private final Pose previousPose = new Pose();
    private final RollDetector rolls = new RollDetector();
    private boolean hasSunk;
    private Optional<HelmInput> helm = Optional.empty();

    ShipBody(Ship ship, HullShape shape) {
        this.ship = ship;
        this.shape = shape;
        HullDimensions dimensions = shape.dimensions();
        hydrostatics = Hydrostatics.of(dimensions, ship.get(Ship.BUOYANCY));
        body = new RigidBody(hydrostatics);
        buoyancy = new BuoyancyForces(hydrostatics, body);
        drag = new HullDrag(dimensions, ship.get(Ship.HANDLING), body, buoyancy);
        sailForces = new SailForces(dimensions, ship.get(Ship.HANDLING), body);
        steering = new Steering(dimensions, ship, body);
        groundContact = new GroundContact(dimensions, body);
        probes = new HullProbes(dimensions, body);
        wakeEmitter = new WakeEmitter(dimensions, body, probes);
        smoothedPath = new SmoothedPath(dimensions);
    }

    public Ship ship() {
        return ship;
    }

    HullShape shape() {
        return shape;
    }

    public HullDimensions dimensions() {
        return shape.dimensions();
    }

    public Hydrostatics hydrostatics() {
        return hydrostatics;
    }

    public HullProbes probes() {
        return probes;
    }

    public SmoothedPath smoothedPath() {
        return smoothedPath;
    }

    /** Returns the sails that are set: the player's choice, or else the preset's. A burning ship has none. */
    Sails sails() {
        return ship.get(Ship.BURNING)
                ? Sails.FURLED
                : helm.map(HelmInput::sails).orElse(ship.get(Ship.SAILS));
    }

    /** {@code progress} is as for {@link #placement}. */
    ShipSnapshot snapshot(double progress) {
        List<ShipSnapshot.Force> forces = Stream.of(buoyancy.forces(), drag.forces(), Stream.of(sailForces.force()))
                .flatMap(some -> some)
                .map(AppliedForce::snapshot)
                .toList();
        return new ShipSnapshot(
                ship,
                shape,
                hydrostatics,
                placement(progress, new Matrix4d()),
                sails(),
                sailForces.trim(),
                probes.speedRatio(),
                probes.slam(),
                probes.all().stream().map(HullProbe::snapshot).toList(),
                forces);
    }

    /** Returns the mass of the water that the spheres displace, kg. */
    double displacedMass() {
        return buoyancy.displacedMass();
    }

    /** Returns its state at the end of the last step. */
    public ShipState state() {
        Pose pose = body.pose;
        return new ShipState(
                body.toWorld(MIDSHIPS, new Vector3d()),
                (Math.toDegrees(pose.heading()) + 360) % 360,
                Math.toDegrees(pose.pitch()),
                Math.toDegrees(pose.roll()),
                body.velocity.dot(body.forward(new Vector3d())),
                pose.uprightness() < 0,
                hasSunk,
                groundContact.isAground());
    }

    /** Returns whether its bow slammed in the last step. */
    public boolean hasSlammed() {
        return probes.hasSlammed();
    }

    /** Returns whether it came to the end of a roll in the last step. */
    public boolean hasEndedRoll() {
        return rolls.hasEndedRoll();
    }

    public EmitterShip asEmitterShip() {
        return new EmitterShip(ship, placement(1, new Matrix4d()), dimensions().length());
    }

    /**
     * Returns the transform from the ship's frame to the world's. {@code progress} runs from 0, before the last step,
     * to 1, after it.
     */
    public Matrix4d placement(double progress, Matrix4d dest) {
        return dest.translation(previousPose.position.lerp(body.pose.position, progress, new Vector3d()))
                .rotate(previousPose.orientation.slerp(body.pose.orientation, progress, new Quaterniond()))
                .translate(hydrostatics.centreOfMass().negate(new Vector3d()));
    }

    /** Puts it on the waves, under way, where it would be some seconds after passing its starting position. */
    void spawn(ShipEnvironment environment, double seconds) {
        Pair position = ship.get(Ship.POSITION);
        double heading = Math.toRadians(ship.get(Ship.HEADING));
        body.pose.setAngles(heading, 0, 0);
        boolean sailing = ship.get(Ship.ORDERS) == Orders.COURSE;
        double speed = sailing
                ? drag.steadySpeed(sailForces.drive(sails(), environment.wind().meanVelocity()))
                : 0;
        Vector3d forward = body.forward(new Vector3d());
        Vector3d start = new Vector3d(position.first(), 0, position.second());
        start.fma(
                environment.distanceToGround(start, forward, speed * seconds % MAX_TRAVEL_METRES, dimensions()),
                forward);
        forward.mul(speed, body.velocity);
        placeOnWaves(start, heading, environment);
    }

    /** Sets it upright and at rest where it is, if it has capsized or sunk. */
    void setUpright(ShipEnvironment environment) {
        ShipState state = state();
        if (state.capsized() || state.sunk()) {
            body.velocity.zero();
            body.angularVelocity.zero();
            placeOnWaves(new Vector3d(state.position().x(), 0, state.position().z()), body.pose.heading(), environment);
        }
    }

    private void placeOnWaves(Vector3d start, double heading, ShipEnvironment environment) {
        hasSunk = false;
        RestingPose restingPose = RestingPose.of(hydrostatics, start, heading, environment.waves());
        body.pose.setAngles(heading, restingPose.pitch(), restingPose.roll());
        start.add(0, restingPose.level(), 0).sub(body.armTo(MIDSHIPS, new Vector3d()), body.pose.position);
        steering.holdHere();
        smoothedPath.reset(body);
        sailForces.updateTrim(environment.wind().meanVelocity(), Double.POSITIVE_INFINITY);
        resetContacts(environment);
    }

    /** Continues from where the same ship was before an edit. */
    void copyStateFrom(ShipBody old) {
        body.pose.set(old.body.pose);
        old.body.toWorld(MIDSHIPS, body.pose.position).sub(body.armTo(MIDSHIPS, new Vector3d()));
        previousPose.set(old.previousPose);
        previousPose.position.add(body.pose.position).sub(old.body.pose.position);
        body.velocity.set(old.body.velocity);
        body.angularVelocity.set(old.body.angularVelocity);
        steering.copyStateFrom(old.steering);
        smoothedPath.copyStateFrom(old.smoothedPath);
        sailForces.copyStateFrom(old.sailForces);
        helm = old.helm;
    }

    /** Returns how it would float at its position if the waves stood still. */
    RestingPose restingPose(WaveField waves) {
        return RestingPose.of(hydrostatics, body.pose.position, body.pose.heading(), waves);
    }

    /**
     * Moves it by the change in its resting pose and keeps its velocity, so that no edit of the waves drops or
     * submerges it.
     */
    void followWaveEdit(RestingPose old, ShipEnvironment environment) {
        RestingPose restingPose = restingPose(environment.waves());
        for (Pose pose : List.of(body.pose, previousPose)) {
            pose.position.y += restingPose.level() - old.level();
            pose.setAngles(
                    pose.heading(),
                    pose.pitch() + restingPose.pitch() - old.pitch(),
                    pose.roll() + restingPose.roll() - old.roll());
        }
        Pose movedPreviousPose = new Pose();
        movedPreviousPose.set(previousPose);
        resetContacts(environment);
        if (groundContact.penetration(environment.bed()) == 0) {
            previousPose.set(movedPreviousPose);
        }
    }

    private void resetContacts(ShipEnvironment environment) {
        body.pose.position.y += Math.max(
                0,
                groundContact.penetration(environment.bed())
                        - 0.1 * dimensions().draught());
        previousPose.set(body.pose);
        buoyancy.reset(environment.waves());
        probes.reset(environment.waves());
    }

    /** Returns whether it has sailed so far by itself that it should start again. */
    boolean hasTravelledTooFar() {
        Pair start = ship.get(Ship.POSITION);
        return helm.isEmpty()
                && body.pose.position.distance(start.first(), 0, start.second()) > 1.05 * MAX_TRAVEL_METRES;
    }

    void setHelm(Optional<HelmInput> input) {
        if (input.isPresent() != helm.isPresent()) {
            steering.holdHere();
        }
        helm = input;
    }

    /** Moves on by some seconds, to the time that the waves have just been set to. */
    void step(ShipEnvironment environment, double seconds) {
        previousPose.set(body.pose);
        buoyancy.sampleWater(environment.waves(), seconds);
        environment.wind().field().at(body.toWorld(sailForces.force().point(), new Vector3d()), wind);
        // Even a calm has a direction, which the sails are trimmed for.
        sailForces.updateTrim(
                wind.lengthSquared() > 0 ? wind : environment.wind().meanVelocity(), seconds);
        boolean anchored = helm.isEmpty() && ship.get(Ship.ORDERS) == Orders.ANCHOR;
        double rudder = helm.map(HelmInput::rudder).orElse(0.0);
        double substep = seconds / SUBSTEPS;
        for (int i = 0; i < SUBSTEPS; i++) {
            buoyancy.applyForces(seconds - i * substep);
            drag.applyForces(substep);
            groundContact.applyForces(environment.bed());
            sailForces.applyForces(anchored ? Sails.FURLED : sails(), wind);
            if (anchored) {
                steering.holdAtAnchor(buoyancy.waterVelocity());
            } else {
                steering.steer(rudder, sails());
            }
            body.step(substep);
        }
        probes.step(environment.waves(), buoyancy.waterVelocity(), seconds);
        rolls.step(Math.toDegrees(body.pose.roll()));
        double waveHeight = environment.waves().significantHeight(body.pose.position.x, body.pose.position.z);
        hasSunk = !(body.toWorld(MIDSHIPS, new Vector3d()).y
                > -SUNK_WAVE_HEIGHTS * waveHeight - dimensions().length() / 2);
        smoothedPath.step(body, seconds);
    }

    /** Makes the wake, the spray and any fire of the step that has just been taken. */
    void emitParticles(ShipEnvironment environment, double seconds) {
        wakeEmitter.emit(environment.particles(), seconds);
        if (ship.get(Ship.BURNING)) {
            ShipFire.emit(this, environment.particles(), seconds);
        }
    }
}
