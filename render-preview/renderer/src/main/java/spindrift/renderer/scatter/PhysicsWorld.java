package spindrift.renderer.scatter;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleBinaryOperator;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.ode4j.ode.DBody;
import org.ode4j.ode.DContact;
import org.ode4j.ode.DContactBuffer;
import org.ode4j.ode.DGeom;
import org.ode4j.ode.DJointGroup;
import org.ode4j.ode.DMisc;
import org.ode4j.ode.DSapSpace;
import org.ode4j.ode.DSpace;
import org.ode4j.ode.DWorld;
import org.ode4j.ode.OdeConstants;
import org.ode4j.ode.OdeHelper;
import spindrift.simulation.math.DeepWater;

/** Pieces that fall under gravity and collide with the ground and one another, stepped by ode4j. */
final class PhysicsWorld implements AutoCloseable {
    /** ode4j has one random number generator for the process. Worlds take turns with it, to be reproducible. */
    private static final Object ODE_LOCK = new Object();

    /** The step and the top speed are in units of the smallest piece and of gravity, so that all sizes settle alike. */
    private static final double STEP = 0.04;

    private static final double MAX_SPEED = 2.5;
    private static final double MAX_PUSH_OUT_SPEED = 0.3;

    /** A piece slides on slopes that are steeper than 35 degrees, the angle of repose of dry sand. */
    private static final double FRICTION = 0.7;

    /** The fraction of its spin that a piece loses in each step. It stands for rolling on soft, uneven ground. */
    private static final double SPIN_DAMPING = 0.04;

    private static final int SOLVER_ITERATIONS = 14;
    private static final int MAX_PAIR_CONTACTS = 4;
    private static final int MAX_GROUND_CONTACTS = 6;
    private static final int STILL_STEPS_TO_FREEZE = 24;

    /** The distance over which the ground's slope is measured, m. */
    private static final double SLOPE_STEP = 0.05;

    static {
        OdeHelper.initODE2(0);
    }

    private final DWorld world = OdeHelper.createWorld();
    private final DSpace space = OdeHelper.createSapSpace(DSapSpace.AXES.XZY);
    private final DJointGroup contacts = OdeHelper.createJointGroup();
    private final DContactBuffer pairContacts = new DContactBuffer(MAX_PAIR_CONTACTS);
    private final DoubleBinaryOperator ground;
    private final double stepSeconds;
    private final double maxSpeed;
    private final List<PieceBody> bodies = new ArrayList<>();

    /** The pieces that touch one which still moves. They are not frozen yet, since it may be holding them up. */
    private final Set<PieceBody> disturbed = new HashSet<>();

    private int steps;

    private record GroundContact(Vector3dc point, double depth) {}

    /** Takes the ground's height at an x and a z, and the length of the smallest pieces, m. */
    PhysicsWorld(DoubleBinaryOperator ground, double pieceLength) {
        this.ground = ground;
        double speedUnit = Math.sqrt(DeepWater.GRAVITY * pieceLength);
        stepSeconds = STEP * pieceLength / speedUnit;
        maxSpeed = MAX_SPEED * speedUnit;
        world.setGravity(0, -DeepWater.GRAVITY, 0);
        world.setQuickStepNumIterations(SOLVER_ITERATIONS);
        world.setContactMaxCorrectingVel(MAX_PUSH_OUT_SPEED * speedUnit);
        world.setAngularDamping(SPIN_DAMPING);
    }

    void add(Piece piece) {
        bodies.add(new PieceBody(piece, world, space));
    }

    /** Adds a piece that never moves. */
    void addObstacle(Piece piece) {
        new PieceBody(piece, world, space).freeze();
    }

    List<Piece> pieces() {
        return bodies.stream().map(PieceBody::piece).toList();
    }

    int movingCount() {
        return (int) bodies.stream().filter(body -> !body.isFrozen()).count();
    }

    /** Returns the number of steps in which a piece falls a distance at its top speed. */
    int stepsToFall(double metres) {
        return (int) (metres / (maxSpeed * stepSeconds));
    }

    void step() {
        List<PieceBody> moving =
                bodies.stream().filter(body -> !body.isFrozen()).toList();
        disturbed.clear();
        synchronized (ODE_LOCK) {
            DMisc.dRandSetSeed(steps++);
            space.collide(null, (unused, first, second) -> collide(first, second));
            moving.forEach(this::collideWithGround);
            world.quickStep(stepSeconds);
            contacts.empty();
        }
        for (PieceBody body : moving) {
            body.afterStep(maxSpeed);
            if (isStill(body) && !disturbed.contains(body)) {
                body.freeze();
            }
        }
    }

    private static boolean isStill(PieceBody body) {
        return body.isFrozen() || body.stillSteps() >= STILL_STEPS_TO_FREEZE;
    }

    private void collide(DGeom firstGeom, DGeom secondGeom) {
        PieceBody first = (PieceBody) firstGeom.getData();
        PieceBody second = (PieceBody) secondGeom.getData();
        int count = OdeHelper.collide(firstGeom, secondGeom, MAX_PAIR_CONTACTS, pairContacts.getGeomBuffer());
        for (int i = 0; i < count; i++) {
            addContact(pairContacts.get(i), first.movingBody(), second.movingBody());
        }
        if (count > 0 && !(isStill(first) && isStill(second))) {
            disturbed.add(first);
            disturbed.add(second);
        }
    }

    /** Tests the piece's own vertices against the terrain, so that it lies exactly on the ground that is drawn. */
    private void collideWithGround(PieceBody body) {
        Piece piece = body.piece();
        Matrix4dc placement = piece.placement();
        List<GroundContact> found = new ArrayList<>();
        for (Vector3dc local : piece.shape().outerPoints()) {
            Vector3d point = placement.transformPosition(local, new Vector3d());
            double depth = ground.applyAsDouble(point.x, point.z) - point.y;
            if (depth > 0) {
                found.add(new GroundContact(point, depth));
            }
        }
        found.sort(Comparator.comparingDouble(contact -> -contact.depth));
        for (GroundContact deepest : found.subList(0, Math.min(found.size(), MAX_GROUND_CONTACTS))) {
            Vector3dc normal = groundNormal(deepest.point.x(), deepest.point.z());
            DContact contact = new DContact();
            contact.geom.pos.set(deepest.point.x(), deepest.point.y(), deepest.point.z());
            contact.geom.normal.set(normal.x(), normal.y(), normal.z());
            contact.geom.depth = deepest.depth * normal.y();
            addContact(contact, body.movingBody(), null);
        }
    }

    private Vector3dc groundNormal(double x, double z) {
        double height = ground.applyAsDouble(x, z);
        return new Vector3d(
                        height - ground.applyAsDouble(x + SLOPE_STEP, z),
                        SLOPE_STEP,
                        height - ground.applyAsDouble(x, z + SLOPE_STEP))
                .normalize();
    }

    private void addContact(DContact contact, @Nullable DBody first, @Nullable DBody second) {
        // This mode makes friction proportional to the normal force, as in Coulomb's law.
        contact.surface.mode = OdeConstants.dContactApprox1;
        contact.surface.mu = FRICTION;
        OdeHelper.createContactJoint(world, contacts, contact).attach(first, second);
    }

    @Override
    public void close() {
        contacts.destroy();
        space.destroy();
        world.destroy();
    }
}
