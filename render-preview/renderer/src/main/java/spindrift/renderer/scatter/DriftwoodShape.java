package spindrift.renderer.scatter;

import java.util.SplittableRandom;
import java.util.function.DoubleFunction;
import java.util.function.IntPredicate;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.color.Rgb;
import spindrift.presets.form.Range;
import spindrift.renderer.lighting.LinearColor;
import spindrift.simulation.math.ShaderMath;

/** Makes a bent, bleached limb with broken ends and the stubs of its branches. It lies along z. */
final class DriftwoodShape {
    private static final Vector3dc GRAIN = new Vector3d(3.5, 3.5, 0.16);
    private static final Vector3dc BLEACHED = LinearColor.of(Rgb.of(0xa39a89));
    private static final Vector3dc BROWN = LinearColor.of(Rgb.of(0x634f3a));
    private static final double END_DARKENING = 0.45;

    private static final Range RADII = new Range(0.02, 0.05);
    private static final double TIP_RADIUS_RATIO = 0.45;
    private static final double MAX_BEND = 0.07;
    private static final double BEDDING = 0.3;
    private static final int SIDES = 9;
    private static final int SEGMENTS = 12;
    private static final int CAPSULES = 4;

    /** The factors on the radius of each ridge along a limb, and of each ring round it. */
    private static final Range RIDGES = new Range(0.84, 1.16);

    private static final Range RINGS = new Range(0.9, 1.12);

    /** How far each ring strays from the smooth path, and how far splinters stand out at an end, in radii. */
    private static final double KINK = 0.3;

    private static final double SPLINTER = 1.3;

    private static final int MAX_BRANCHES = 3;
    private static final Range BRANCH_PLACES = new Range(0.2, 0.75);
    private static final Range BRANCH_LENGTHS = new Range(0.1, 0.36);
    private static final double BRANCH_RADIUS_RATIO = 0.6;
    private static final int BRANCH_SEGMENTS = 4;

    /** The sea has broken off the branches that stood out of the plane of the bend by more than this. */
    private static final double MAX_BRANCH_TILT_RADIANS = 0.6;

    private final PieceBuilder builder = new PieceBuilder(GRAIN);
    private final SplittableRandom random;
    private final Vector3dc color;

    private DriftwoodShape(SplittableRandom random) {
        this.random = random;
        color = BLEACHED.lerp(BROWN, random.nextDouble(), new Vector3d());
    }

    static PieceShape of(SplittableRandom random) {
        return new DriftwoodShape(random).build();
    }

    private PieceShape build() {
        double radius = RADII.lerp(random.nextDouble());
        double bow = random.nextDouble(-MAX_BEND, MAX_BEND);
        double wiggle = random.nextDouble(-MAX_BEND, MAX_BEND) / 2;
        DoubleFunction<Vector3d> stem = along ->
                new Vector3d(bow * Math.sin(Math.PI * along) + wiggle * Math.sin(2 * Math.PI * along), 0, along);
        limb(stem, SEGMENTS, radius, CAPSULES);
        for (int branches = random.nextInt(1, MAX_BRANCHES + 1); branches > 0; branches--) {
            Vector3dc fork = stem.apply(BRANCH_PLACES.lerp(random.nextDouble()));
            Vector3dc reach = new Vector3d(random.nextBoolean() ? 1 : -1, 0, 1)
                    .rotateZ(random.nextDouble(-MAX_BRANCH_TILT_RADIANS, MAX_BRANCH_TILT_RADIANS))
                    .normalize(BRANCH_LENGTHS.lerp(random.nextDouble()));
            limb(along -> fork.fma(along, reach, new Vector3d()), BRANCH_SEGMENTS, BRANCH_RADIUS_RATIO * radius, 1);
        }
        return builder.build(BEDDING);
    }

    /** Adds a tapering tube along a path from 0 to 1. An extra ring of no size closes each end. */
    private void limb(DoubleFunction<Vector3d> path, int segments, double radius, int capsules) {
        Quaterniondc facing = new Quaterniond()
                .rotationTo(
                        new Vector3d(0, 0, 1), path.apply(1).sub(path.apply(0)).normalize());
        IntPredicate isEnd = row -> row == 0 || row == segments + 2;
        double[] ridges = random.doubles(SIDES, RIDGES.low(), RIDGES.high()).toArray();
        double[] rings = random.doubles(segments + 1, RINGS.low(), RINGS.high()).toArray();
        double[] kinks = random.doubles(segments + 1, -KINK, KINK).toArray();
        builder.tube(
                SIDES,
                segments + 3,
                (side, row) -> {
                    double along = ShaderMath.saturate((row - 1.0) / segments);
                    if (isEnd.test(row)) {
                        return path.apply(along);
                    }
                    int ring = row - 1;
                    double smooth = radiusAt(along, radius);
                    double splinter = ring % segments == 0 ? random.nextDouble(-SPLINTER, SPLINTER) : 0;
                    return new Vector3d(ridges[side] * rings[ring], 0, splinter)
                            .rotateZ(2 * Math.PI * side / SIDES)
                            .add(kinks[ring], 0, 0)
                            .mul(smooth)
                            .rotate(facing)
                            .add(path.apply(along));
                },
                row -> color.mul(isEnd.test(row) ? END_DARKENING : 1, new Vector3d()));
        for (int i = 0; i < capsules; i++) {
            builder.capsule(
                    path.apply(i / (double) capsules),
                    path.apply((i + 1.0) / capsules),
                    radiusAt((i + 0.5) / capsules, radius));
        }
    }

    private static double radiusAt(double along, double radius) {
        return radius * ShaderMath.mix(1, TIP_RADIUS_RATIO, along);
    }
}
