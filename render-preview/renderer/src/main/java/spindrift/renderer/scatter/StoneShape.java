package spindrift.renderer.scatter;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.color.Rgb;
import spindrift.presets.form.Range;
import spindrift.renderer.lighting.LinearColor;

/** Makes a worn stone: a flattened ball from which random planes have cut pieces, with the edges rounded. Its longest side is along z. */
final class StoneShape {
    private static final Vector3dc GRAIN = new Vector3d(0.45, 0.45, 0.45);
    private static final Vector3dc PALE = LinearColor.of(Rgb.of(0x958a78));
    private static final Vector3dc DARK = LinearColor.of(Rgb.of(0x5f5a52));

    /** The half-axes across and upwards, where that along z is 1. */
    private static final Range WIDTHS = new Range(0.7, 0.95);

    private static final Range HEIGHTS = new Range(0.42, 0.62);

    private static final double BEDDING = 0.55;
    private static final int CUTS = 9;
    private static final Range CUT_DISTANCES = new Range(0.6, 0.9);
    private static final int MERIDIANS = 14;
    private static final int PARALLELS = 11;

    /** The higher this power is, the sharper are the edges between the cuts. */
    private static final double EDGE_POWER = 9;

    private record Cut(Vector3dc normal, double distance) {}

    private StoneShape() {}

    static PieceShape of(SplittableRandom random) {
        Vector3dc axes = new Vector3d(WIDTHS.lerp(random.nextDouble()), HEIGHTS.lerp(random.nextDouble()), 1);
        Vector3dc color = PALE.lerp(DARK, random.nextDouble(), new Vector3d());
        List<Cut> cuts = Stream.generate(() -> new Cut(
                        new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).normalize(),
                        CUT_DISTANCES.lerp(random.nextDouble())))
                .limit(CUTS)
                .toList();
        PieceBuilder builder = new PieceBuilder(GRAIN);
        builder.tube(
                MERIDIANS,
                PARALLELS,
                (meridian, parallel) -> {
                    Vector3d direction = new Vector3d(0, 0, -1)
                            .rotateY(-Math.PI * parallel / (PARALLELS - 1))
                            .rotateZ(2 * Math.PI * meridian / MERIDIANS);
                    return direction.mul(distanceToSurface(direction, cuts)).mul(axes);
                },
                parallel -> color);
        addCapsules(builder, axes, cuts);
        return builder.build(BEDDING);
    }

    /** Adds two capsules side by side, which together reach the surface along each axis. */
    private static void addCapsules(PieceBuilder builder, Vector3dc axes, List<Cut> cuts) {
        Vector3dc high = reach(1, cuts).mul(axes);
        Vector3dc low = reach(-1, cuts).mul(axes);
        Vector3dc centre = high.lerp(low, 0.5, new Vector3d());
        Vector3dc half = high.sub(centre, new Vector3d());
        double radius = half.get(half.minComponent());
        double aside = half.x() - radius;
        double along = half.z() - radius;
        for (int side : new int[] {-1, 1}) {
            builder.capsule(
                    new Vector3d(side * aside, 0, -along).add(centre),
                    new Vector3d(side * aside, 0, along).add(centre),
                    radius);
        }
    }

    /** Returns the coordinates at which the three axes leave the cut ball, on their positive or negative side. */
    private static Vector3d reach(int sign, List<Cut> cuts) {
        return new Vector3d(
                        distanceToSurface(new Vector3d(sign, 0, 0), cuts),
                        distanceToSurface(new Vector3d(0, sign, 0), cuts),
                        distanceToSurface(new Vector3d(0, 0, sign), cuts))
                .mul(sign);
    }

    /** Returns a smooth minimum of the distances to the ball's surface and to the cuts. */
    private static double distanceToSurface(Vector3dc direction, List<Cut> cuts) {
        double sum = cuts.stream()
                .mapToDouble(cut -> Math.max(0, cut.normal.dot(direction)) / cut.distance)
                .map(nearness -> StrictMath.pow(nearness, EDGE_POWER))
                .sum();
        return StrictMath.pow(1 + sum, -1 / EDGE_POWER);
    }
}
