package spindrift.renderer.scatter;

import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.color.Rgb;
import spindrift.presets.form.Range;
import spindrift.renderer.lighting.LinearColor;

/** Makes a flat tangle of seaweed: wavy fronds that spread from one root along z. */
final class WeedShape {
    private static final Vector3dc GRAIN = new Vector3d(0.5, 0.5, 0.5);
    private static final Vector3dc OLIVE = LinearColor.of(Rgb.of(0x4d4820));
    private static final Vector3dc BROWN = LinearColor.of(Rgb.of(0x33210f));

    private static final int FRONDS = 14;
    private static final int ROWS = 16;
    private static final Range LENGTHS = new Range(0.55, 1);
    private static final double MAX_SPREAD_RADIANS = 0.55;
    private static final double MAX_ROOT_OFFSET = 0.2;
    private static final double HALF_WIDTH = 0.022;
    private static final double SIDEWAYS_WAVE = 0.06;
    private static final double UPWARD_WAVE = 0.011;
    private static final Range WAVE_NUMBERS = new Range(5, 11);

    /** The most by which a frond turns between its root and its tip. */
    private static final double MAX_CURL_RADIANS = 0.9;

    private WeedShape() {}

    static PieceShape of(SplittableRandom random) {
        PieceBuilder builder = new PieceBuilder(GRAIN);
        for (int frond = 0; frond < FRONDS; frond++) {
            addFrond(builder, random);
        }
        return builder.build(0);
    }

    private static void addFrond(PieceBuilder builder, SplittableRandom random) {
        double length = LENGTHS.lerp(random.nextDouble());
        double heading = random.nextDouble(-MAX_SPREAD_RADIANS, MAX_SPREAD_RADIANS);
        double root = random.nextDouble(MAX_ROOT_OFFSET);
        double waveNumber = WAVE_NUMBERS.lerp(random.nextDouble());
        double phase = random.nextDouble(2 * Math.PI);
        double curl = random.nextDouble(-MAX_CURL_RADIANS, MAX_CURL_RADIANS);
        Vector3dc color = OLIVE.lerp(BROWN, random.nextDouble(), new Vector3d());
        builder.ribbon(
                ROWS,
                (edge, row) -> {
                    double along = row / (ROWS - 1.0);
                    double angle = waveNumber * along + phase;
                    double halfWidth = HALF_WIDTH * Math.sin(Math.PI * (row + 0.5) / ROWS);
                    double x = SIDEWAYS_WAVE * Math.sin(angle) + (1 - 2 * edge) * halfWidth;
                    // The edges are out of step, which twists the frond.
                    double y = UPWARD_WAVE * Math.sin(2 * angle + edge);
                    return new Vector3d(x, y, length * along)
                            .rotateY(heading + curl * along)
                            .add(0, 0, root);
                },
                row -> color);
    }
}
