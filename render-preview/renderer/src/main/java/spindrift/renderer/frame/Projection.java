package spindrift.renderer.frame;

import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.form.Range;
import spindrift.renderer.camera.CameraPose;
import spindrift.renderer.gl.ShaderProgram;

/** The camera's projection for one sample. It draws upside down, so that pixels are read back top row first. */
public final class Projection {
    private final CameraPose cameraPose;
    private final FrameSettings settings;
    private final Matrix4dc matrix;
    private final Matrix4dc worldToClip;

    public Projection(CameraPose cameraPose, FrameSettings settings) {
        this.cameraPose = cameraPose;
        this.settings = settings;
        matrix = new Matrix4d()
                .translation(
                        (2 * settings.jitter(2) - 1) / settings.width(),
                        (2 * settings.jitter(3) - 1) / settings.height(),
                        0)
                .scale(1, -1, 1)
                .perspective(
                        cameraPose.fieldOfView(),
                        settings.pixelAspect() * settings.width() / settings.height(),
                        cameraPose.nearDistance(),
                        Double.POSITIVE_INFINITY)
                .rotate(cameraPose.orientation().conjugate(new Quaterniond()));
        worldToClip = matrix.translate(cameraPose.position().negate(new Vector3d()), new Matrix4d());
    }

    public FrameSettings settings() {
        return settings;
    }

    public CameraPose cameraPose() {
        return cameraPose;
    }

    public Vector3dc position() {
        return cameraPose.position();
    }

    /** Returns the angle across a square pixel of the same area in the middle of the picture, in radians. */
    public double pixelAngle() {
        return 2 * Math.tan(cameraPose.fieldOfView() / 2) / settings.squarePixelHeight();
    }

    /** Returns the ray through a point of the picture, whose edges are at ±1 with y up. It reaches a depth of 1. */
    public Vector3d ray(double x, double y) {
        double half = pixelAngle() / 2;
        return cameraPose
                .orientation()
                .transform(new Vector3d(
                        x * half * settings.squarePixelWidth(), y * half * settings.squarePixelHeight(), -1));
    }

    /** Returns whether any of a box may be in the picture. */
    public boolean isVisible(Range xs, Range ys, Range zs) {
        return worldToClip.testAab(xs.low(), ys.low(), zs.low(), xs.high(), ys.high(), zs.high());
    }

    /** Returns whether any of a sphere's bounding box may be in the picture. */
    public boolean isVisible(Vector3dc centre, double radius) {
        return worldToClip.testAab(
                centre.x() - radius,
                centre.y() - radius,
                centre.z() - radius,
                centre.x() + radius,
                centre.y() + radius,
                centre.z() + radius);
    }

    /** Sets the uniforms of {@code camera.glsl}. */
    void applyTo(ShaderProgram program) {
        if (!program.includes("frame/camera.glsl")) {
            return;
        }
        program.set("cameraPosition", cameraPose.position());
        program.set("viewProjection", matrix);
        program.set("pixelAngle", pixelAngle());
        program.set("screenSize", settings.width(), settings.height());

        program.set("sampleCount", settings.samples());
        double shiftX = (1 - 2 * settings.jitter(2)) / settings.width();
        double shiftY = (2 * settings.jitter(3) - 1) / settings.height();
        program.set("centreRay", ray(shiftX, shiftY));
        program.set("rightRay", ray(1, 0).sub(ray(0, 0)));
        program.set("downRay", ray(0, -1).sub(ray(0, 0)));
    }
}
