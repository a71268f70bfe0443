package spindrift.preview.draw;

import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.form.Span;
import spindrift.preview.camera.Eye;
import spindrift.preview.gl.Program;

/** The projection of one shot from one eye. It draws upside down, so that pixels are read back top row first. */
final class Lens {
    private final Eye eye;
    private final Shot shot;
    private final Matrix4dc projection;
    private final Matrix4dc fromWorld;

    Lens(Eye eye, Shot shot) {
        this.eye = eye;
        this.shot = shot;
        // The higher the eye, the further off the nearest thing, and the more depth precision is left for the rest.
        double near = 0.2 + 0.004 * Math.abs(eye.position().y());
        projection = new Matrix4d()
                .translation((2 * shot.jitter(2) - 1) / shot.width(), (2 * shot.jitter(3) - 1) / shot.height(), 0)
                .scale(1, -1, 1)
                .perspective(eye.fieldOfView(), shot.width() / (double) shot.height(), near, Double.POSITIVE_INFINITY)
                .rotate(eye.orientation().conjugate(new Quaterniond()));
        fromWorld = projection.translate(eye.position().negate(new Vector3d()), new Matrix4d());
    }

    Shot shot() {
        return shot;
    }

    Eye eye() {
        return eye;
    }

    Vector3dc position() {
        return eye.position();
    }

    /** The angle across a pixel in the middle of the picture, in radians. */
    double pixelAngle() {
        return 2 * Math.tan(eye.fieldOfView() / 2) / shot.height();
    }

    /** The direction through a point of the picture, whose edges are at ±1 with y up. Its part along the gaze is 1. */
    Vector3d ray(double x, double y) {
        double half = pixelAngle() / 2;
        return eye.orientation().transform(new Vector3d(x * half * shot.width(), y * half * shot.height(), -1));
    }

    /** Whether any of a box may be in the picture. */
    boolean sees(Span xs, Span ys, Span zs) {
        return fromWorld.testAab(xs.low(), ys.low(), zs.low(), xs.high(), ys.high(), zs.high());
    }

    /** The same for the box around a sphere. */
    boolean sees(Vector3dc centre, double radius) {
        return fromWorld.testAab(
                centre.x() - radius,
                centre.y() - radius,
                centre.z() - radius,
                centre.x() + radius,
                centre.y() + radius,
                centre.z() + radius);
    }

    /** Sets the uniforms of {@code lens.glsl}. */
    void applyTo(Program program) {
        program.set("eye", eye.position());
        program.set("projection", projection);
        program.set("pixelAngle", pixelAngle());
        program.set("screenSize", shot.width(), shot.height());

        program.set("samples", shot.samples());
        double shiftX = (1 - 2 * shot.jitter(2)) / shot.width();
        double shiftY = (2 * shot.jitter(3) - 1) / shot.height();
        program.set("middleRay", ray(shiftX, shiftY));
        program.set("rightRay", ray(1, 0).sub(ray(0, 0)));
        program.set("downRay", ray(0, -1).sub(ray(0, 0)));
    }
}
