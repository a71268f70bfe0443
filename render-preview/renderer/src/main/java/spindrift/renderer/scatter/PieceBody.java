package spindrift.renderer.scatter;

import java.util.ArrayList;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.ode4j.math.DQuaternion;
import org.ode4j.math.DQuaternionC;
import org.ode4j.math.DVector3C;
import org.ode4j.ode.DBody;
import org.ode4j.ode.DGeom;
import org.ode4j.ode.DMass;
import org.ode4j.ode.DSpace;
import org.ode4j.ode.DWorld;
import org.ode4j.ode.OdeHelper;
import spindrift.presets.coast.PieceKind;

/** One piece in the physics world. It moves until it is frozen, and is then an obstacle to the others. */
final class PieceBody {
    /** A piece is still while no part of it moves by more than this fraction of its length. */
    private static final double STILL_DISTANCE = 0.008;

    /** The thinnest that a box may be, as a fraction of its length. A flat model would have no inertia otherwise. */
    private static final double MIN_THICKNESS = 0.03;

    private final DBody body;
    private final List<DGeom> geoms = new ArrayList<>();
    private Piece piece;
    private Piece stillSince;
    private int stillSteps;
    private boolean frozen;

    PieceBody(Piece piece, DWorld world, DSpace space) {
        this.piece = piece;
        stillSince = piece;
        Vector3d size =
                piece.shape().mesh().size().max(new Vector3d(MIN_THICKNESS)).mul(piece.length());
        body = OdeHelper.createBody(world);
        DMass mass = OdeHelper.createMass();
        // True masses would differ a thousandfold, and the solver would let heavy pieces sink through light ones.
        mass.setBoxTotal(piece.length(), size.x, size.y, size.z);
        body.setMass(mass);
        body.setPosition(
                piece.position().x(), piece.position().y(), piece.position().z());
        body.setQuaternion(toOde(piece.rotation()));
        if (piece.kind() == PieceKind.MODEL) {
            attach(OdeHelper.createBox(space, size.x, size.y, size.z));
        }
        piece.shape().capsules().forEach(capsule -> addCapsule(capsule, space));
    }

    private void addCapsule(PieceShape.Capsule capsule, DSpace space) {
        Vector3d axis = capsule.to().sub(capsule.from(), new Vector3d()).mul(piece.length());
        Vector3d middle = capsule.from().lerp(capsule.to(), 0.5, new Vector3d()).mul(piece.length());
        DGeom geom = OdeHelper.createCapsule(space, capsule.radius() * piece.length(), axis.length());
        attach(geom);
        geom.setOffsetPosition(middle.x, middle.y, middle.z);
        geom.setOffsetQuaternion(toOde(new Quaterniond().rotationTo(new Vector3d(0, 0, 1), axis.normalize())));
    }

    private void attach(DGeom geom) {
        geom.setBody(body);
        geom.setData(this);
        geoms.add(geom);
    }

    private static DQuaternion toOde(Quaterniondc rotation) {
        return new DQuaternion(rotation.w(), rotation.x(), rotation.y(), rotation.z());
    }

    Piece piece() {
        return piece;
    }

    /** Returns the body that a contact acts on, or null for a frozen piece, which is how ODE names the fixed world. */
    @Nullable
    DBody movingBody() {
        return frozen ? null : body;
    }

    boolean isFrozen() {
        return frozen;
    }

    /** Returns for how many steps it has been still. */
    int stillSteps() {
        return stillSteps;
    }

    void freeze() {
        frozen = true;
        body.disable();
        // Frozen pieces are not tested against one another.
        geoms.forEach(geom -> geom.setCollideBits(0));
    }

    /** Takes the result of a step, and limits the speed, m/s. */
    void afterStep(double maxSpeed) {
        DVector3C position = body.getPosition();
        DQuaternionC rotation = body.getQuaternion();
        piece = piece.at(
                new Vector3d(position.get0(), position.get1(), position.get2()),
                new Quaterniond(rotation.get1(), rotation.get2(), rotation.get3(), rotation.get0()));
        double speed = body.getLinearVel().length();
        if (speed > maxSpeed) {
            body.setLinearVel(body.getLinearVel().reScale(maxSpeed / speed));
        }
        double cosine = piece.rotation().dot(stillSince.rotation());
        double turned = 2 * piece.radius() * Math.sqrt(Math.max(0, 1 - cosine * cosine));
        stillSteps++;
        if (turned + piece.position().distance(stillSince.position()) > STILL_DISTANCE * piece.length()) {
            stillSince = piece;
            stillSteps = 0;
        }
    }
}
