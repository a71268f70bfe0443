package spindrift.pipeline.photo;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.joml.Vector3d;
import spindrift.presets.Preset;
import spindrift.presets.form.Range;
import spindrift.preview.Quality;
import spindrift.renderer.Renderer;
import spindrift.renderer.assets.SceneAssets;
import spindrift.renderer.camera.Camera;
import spindrift.renderer.camera.CameraMode;
import spindrift.renderer.camera.CameraPose;
import spindrift.renderer.frame.FrameSettings;
import spindrift.renderer.gl.NoGlException;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.threads.Threads;
import spindrift.simulation.world.SeekMode;
import spindrift.simulation.world.World;

/**
 * Finds the exposure, haze, sky colour and water tint with which a preset looks like a photograph. It renders small
 * pictures of the open sea, and fits the colours of their bands to the photo's by damped Gauss–Newton steps.
 */
public final class PhotoMatch {

    private static final int HEIGHT = 72;
    private static final Range ASPECTS = new Range(0.5, 3);
    private static final int ITERATIONS = 6;

    /** The change of each setting from which its effect is measured. It must outweigh the rounding of 8-bit colours. */
    private static final double DIFFERENCE_STEP = 0.12;

    /** Settings can make up for one another, so they are pulled a little towards those that the preset has. */
    private static final double REGULARISATION = 1e-4;

    private static final List<Double> DAMPINGS = List.of(1e-4, 3e-3, 0.1);

    private final Renderer renderer;
    private final SceneAssets assets;
    private final LookSettings settings;
    private final World world;
    private final FrameSettings frame;
    private final double ownHorizon;
    private final ColorBands bands;
    private final RealVector target;
    private final RealVector start;

    /** The preset that was found, and the RMS difference of its bands from the photo's, before and after, in levels of 255. */
    public record Result(Preset preset, double errorBefore, double errorAfter) {}

    private PhotoMatch(
            Renderer renderer,
            Preset preset,
            SceneAssets loaded,
            Camera camera,
            double time,
            ArgbImage photo,
            PhotoMarks marks) {
        this.renderer = renderer;
        assets = loaded.withoutCoast();
        settings = new LookSettings(preset);
        start = new ArrayRealVector(settings.start());
        world = new World(openSea(preset), assets.world(), Quality.DRAFT, time, SeekMode.QUICK);
        boolean seesHorizon = !camera.mode().isSubmersible() && Math.abs(horizonOf(camera) - 0.5) < 0.4;
        Camera used = seesHorizon ? camera : CameraMode.ORBIT.camera();
        frame = FrameSettings.plain(
                used,
                (int) (HEIGHT * ASPECTS.clamp(marks.columns().length() * photo.width() / photo.height())),
                HEIGHT);
        ownHorizon = horizonOf(used);
        bands = new ColorBands(Math.min(marks.skyHeight(), ownHorizon), Math.min(marks.seaHeight(), 1 - ownHorizon));
        target = new ArrayRealVector(bands.measure(photo, marks));
    }

    /** Matches a preset at its force. Interrupting the thread cancels it. */
    public static Result of(
            Preset preset,
            SceneAssets assets,
            Camera camera,
            double time,
            ArgbImage photo,
            PhotoMarks marks,
            DoubleConsumer progress)
            throws NoGlException, InterruptedException {
        try (Renderer renderer = Renderer.open()) {
            return new PhotoMatch(renderer, preset, assets, camera, time, photo, marks).solve(progress);
        }
    }

    private static Preset openSea(Preset preset) {
        return preset.withoutStorm().with(Preset.SHIPS, List.of()).with(Preset.COAST, Optional.empty());
    }

    private double horizonOf(Camera camera) {
        CameraPose pose = CameraPose.of(camera, world);
        double pitch = Math.asin(pose.orientation().transform(new Vector3d(0, 0, -1)).y);
        return 0.5 + 0.5 * Math.tan(pitch) / Math.tan(pose.fieldOfView() / 2);
    }

    private Result solve(DoubleConsumer progress) throws InterruptedException {
        RealVector values = start;
        RealVector residual = residual(values);
        double before = rmsError(residual);
        for (int iteration = 0; iteration < ITERATIONS; iteration++) {
            RealMatrix jacobian = jacobian(values, residual);
            RealVector from = values;
            RealVector fromResidual = residual;
            for (double damping : DAMPINGS) {
                RealVector tried = step(from, fromResidual, jacobian, damping);
                RealVector triedResidual = residual(tried);
                if (cost(tried, triedResidual) < cost(values, residual)) {
                    values = tried;
                    residual = triedResidual;
                }
            }
            progress.accept((iteration + 1.0) / ITERATIONS);
        }
        return new Result(settings.apply(values.toArray()), before, rmsError(residual));
    }

    private double cost(RealVector values, RealVector residual) {
        return residual.dotProduct(residual) + REGULARISATION * Math.pow(values.getDistance(start), 2);
    }

    private static double rmsError(RealVector residual) {
        return 255 * residual.getNorm() / Math.sqrt(residual.getDimension());
    }

    private RealVector residual(RealVector values) throws InterruptedException {
        Threads.throwIfInterrupted();
        world.edit(openSea(settings.apply(values.toArray())));
        return new ArrayRealVector(bands.measure(renderer.still(world, assets, frame), PhotoMarks.whole(ownHorizon)))
                .subtract(target);
    }

    private RealMatrix jacobian(RealVector values, RealVector residual) throws InterruptedException {
        RealMatrix jacobian = MatrixUtils.createRealMatrix(residual.getDimension(), LookSettings.COUNT);
        for (int i = 0; i < LookSettings.COUNT; i++) {
            double change = LookSettings.limits(i).contains(values.getEntry(i) + DIFFERENCE_STEP)
                    ? DIFFERENCE_STEP
                    : -DIFFERENCE_STEP;
            RealVector probed = values.copy();
            probed.addToEntry(i, change);
            jacobian.setColumnVector(i, residual(probed).subtract(residual).mapDivide(change));
        }
        return jacobian;
    }

    /** Takes one step. A setting that is at a limit, and would go beyond it, is held there. */
    private RealVector step(RealVector values, RealVector residual, RealMatrix jacobian, double damping) {
        RealMatrix normal = jacobian.transpose()
                .multiply(jacobian)
                .add(MatrixUtils.createRealIdentityMatrix(LookSettings.COUNT).scalarMultiply(damping + REGULARISATION));
        RealVector gradient = jacobian.transpose()
                .operate(residual)
                .add(values.subtract(start).mapMultiply(REGULARISATION));
        RealVector change = new LUDecomposition(normal).getSolver().solve(gradient);
        for (int round = 0; round < 3; round++) {
            for (int i = 0; i < LookSettings.COUNT; i++) {
                if (change.getEntry(i) != 0
                        && LookSettings.limits(i).clamp(values.getEntry(i) - change.getEntry(i))
                                == values.getEntry(i)) {
                    normal.addToEntry(i, i, 1e6);
                }
            }
            change = new LUDecomposition(normal).getSolver().solve(gradient);
        }
        RealVector moved = values.subtract(change);
        return new ArrayRealVector(IntStream.range(0, LookSettings.COUNT)
                .mapToDouble(i -> LookSettings.limits(i).clamp(moved.getEntry(i)))
                .toArray());
    }
}
