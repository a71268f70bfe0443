package spindrift.editor.outliner;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;
import spindrift.presets.coast.ProbeBox;
import spindrift.presets.form.Quantity;
import spindrift.renderer.camera.GroundPicker;

/** Fits a probe box to the ground in it. */
final class ProbeBoxFit {
    /** A fitted box reaches this far above the highest ground, m, to take in the trees. */
    private static final double HEADROOM = 15;

    /** The ground is read at this many points along each side. */
    private static final int FIT_SAMPLES = 33;

    private ProbeBoxFit() {}

    static ProbeBox of(ProbeBox box, GroundPicker ground) {
        double[] steps = IntStream.range(0, FIT_SAMPLES)
                .mapToDouble(i -> i / (FIT_SAMPLES - 1.0))
                .toArray();
        DoubleSummaryStatistics heights = Arrays.stream(steps)
                .flatMap(across -> Arrays.stream(steps)
                        .map(along ->
                                ground.surfaceAt(box.xs().lerp(across), box.zs().lerp(along)).y))
                .summaryStatistics();
        double bottom = Quantity.of(ProbeBox.BOTTOM).limits().clamp(Math.floor(heights.getMin()));
        double height = Quantity.of(ProbeBox.HEIGHT).limits().clamp(Math.ceil(heights.getMax() + HEADROOM - bottom));
        return box.with(ProbeBox.BOTTOM, bottom).with(ProbeBox.HEIGHT, height);
    }
}
