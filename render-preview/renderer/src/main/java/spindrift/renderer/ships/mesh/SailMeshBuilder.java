package spindrift.renderer.ships.mesh;

import static spindrift.renderer.ships.mesh.MeshBuilder.lerp;
import static spindrift.renderer.ships.mesh.MeshBuilder.point;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.form.Range;
import spindrift.simulation.math.ShaderMath;

/**
 * Builds the sails, and the spars and ropes that move with them, either all set or all furled. {@code trim} is 1 for a
 * wind on the port side, and −1 for one to starboard.
 */
record SailMeshBuilder(MeshBuilder builder, HullCurves curves, int trim, boolean furled) {
    /** How far the yards are swung from square, in radians. */
    private static final double BRACE_ANGLE = -0.55;

    /** The yard of the topsails. It is lowered to reef them, to this fraction of the mast. */
    private static final int TOPSAIL = 2;

    private static final double LOWERED_TOPSAIL_HEIGHT = 0.49;

    /** The heights of the lowest sail's foot and of the yards, as fractions of the mast. */
    private static final double[] YARD_HEIGHTS = {0.15, 0.41, 0.67, 0.84, 0.95};

    private static final double BOOM_HEIGHT = 0.13;

    /** The yards' half-lengths, as fractions of the mast's height. */
    private static final double[] YARD_HALF_LENGTHS = {0.27, 0.26, 0.2, 0.145, 0.1};

    void build() {
        List<Mast> masts = Mast.allOf(curves);
        Mast main = masts.get(masts.size() / 2);
        if (masts.size() > 1) {
            for (Mast mast : masts) {
                Range topsail = mast.equals(main) ? SailPlan.MAIN_TOPSAIL : SailPlan.TOPSAIL;
                List<Range> forces = List.of(SailPlan.COURSE, topsail, SailPlan.TOPGALLANT, SailPlan.ROYAL);
                IntStream.rangeClosed(1, forces.size())
                        .forEach(yard -> builder.furling(forces.get(yard - 1), () -> yard(mast, yard)));
            }
            ensign();
        }
        List<Range> jibs = List.of(SailPlan.INNER_JIB, SailPlan.MIDDLE_JIB, SailPlan.OUTER_JIB);
        IntStream.range(0, curves.headsails())
                .forEach(jib -> builder.furling(jibs.get(jib), () -> headsail(masts.get(0), jib)));
        builder.furling(SailPlan.GAFF_SAIL, () -> gaffSail(masts.get(masts.size() - 1), masts.size() > 1 ? 0.42 : 0.7));
        flag(main.at(1.02), 0.2, 0.03, 0.8);
    }

    private void yard(Mast mast, int yard) {
        double height = furled && yard == TOPSAIL ? LOWERED_TOPSAIL_HEIGHT : YARD_HEIGHTS[yard];
        DoubleFunction<Vector3d> head = out -> onYard(mast, out * YARD_HALF_LENGTHS[yard], height);
        DoubleFunction<Vector3d> foot = out -> onYard(mast, out * YARD_HALF_LENGTHS[yard - 1], YARD_HEIGHTS[yard - 1]);
        double radius = (0.02 * YARD_HALF_LENGTHS[yard] + 0.001) * mast.height();
        builder.lathe(
                ShipMaterial.SPAR, head.apply(-1.08), head.apply(1.08), 0, radius / 2, 0.5, radius, 1, radius / 2);
        for (int side : new int[] {-1, 1}) {
            Vector3d tip = head.apply(1.08 * side);
            builder.rope(tip, mast.at(YARD_HEIGHTS[yard] + 0.07), curves.ropeThickness(1));
            builder.rope(tip, curves.planking(Math.max(0, mast.station() - 0.3), 1, side), curves.ropeThickness(0.6));
            if (builder.isDetailed() && yard <= TOPSAIL) {
                Vector3d belay = yard == TOPSAIL ? foot.apply(side) : curves.planking(mast.station() - 0.1, 1, side);
                builder.rope((furled ? head : foot).apply(side), belay, curves.ropeThickness(0.9));
            }
        }
        squareSail(head, furled ? head : foot);
        furledSail(head.apply(-1), head.apply(1), 2 * radius);
    }

    private void squareSail(DoubleFunction<Vector3d> head, DoubleFunction<Vector3d> foot) {
        Vector3d forward = point(0, 0, -1).rotateY(trim * BRACE_ANGLE);
        double drop = head.apply(0).distance(foot.apply(0));
        boolean detailed = builder.isDetailed();
        builder.surface(ShipMaterial.SAIL, detailed ? 20 : 8, detailed ? 12 : 6, (u, v) -> {
            double arch = Math.sin(Math.PI * u);
            double belly =
                    (0.3 + 0.7 * Math.sqrt(arch + 0.02)) * Math.sin(Math.PI * Math.pow(1 - v, 1.2) * (1 - 0.3 * arch));
            double creases = detailed ? creases(u, v) + creases(1 - u, v) : 0;
            return lerp(foot.apply(2 * u - 1), head.apply(2 * u - 1), v)
                    .add(0, 0.17 * drop * arch * (1 - v), 0)
                    .fma(drop * (0.27 * belly + creases), forward);
        });
    }

    /** Returns the depth of the creases that fan out from the corner at u = v = 0, as a fraction of the sail's size. */
    private static double creases(double u, double v) {
        double distance = Math.hypot(u, v);
        return 0.07 * distance * Math.exp(-3 * distance) * Math.sin(12 * Math.atan2(v, u + 1e-6));
    }

    /** Adds a roll of canvas that bulges between its lashings. While the sail is set, it is hidden inside its spar. */
    private void furledSail(Vector3dc from, Vector3dc to, double radius) {
        Vector3d along = to.sub(from, new Vector3d()).normalize();
        Vector3d side = along.cross(0, 1, 0, new Vector3d()).normalize();
        Vector3d other = along.cross(side);
        boolean detailed = builder.isDetailed();
        int lashings = 8;
        builder.surface(ShipMaterial.FURLED_SAIL, detailed ? 6 : 5, detailed ? 3 * lashings : 4, (u, v) -> {
            double bulge = detailed ? 0.6 + 0.4 * Math.abs(Math.sin(Math.PI * lashings * v)) : 0.85;
            double girth = radius * (furled ? 1 : 0.05) * (0.3 + 0.7 * Math.sin(Math.PI * v)) * bulge;
            return lerp(from, to, v)
                    .fma(girth * Math.cos(2 * Math.PI * u), side)
                    .fma(girth * (Math.sin(2 * Math.PI * u) + 0.5), other);
        });
    }

    /** Takes the distance out along a yard and its height, as fractions of the mast's height. */
    private Vector3d onYard(Mast mast, double out, double height) {
        return point(out, 0, -0.015)
                .mul(mast.height())
                .rotateY(trim * BRACE_ANGLE)
                .add(mast.at(height));
    }

    /** Adds a jib, which is furled by hauling it down its stay. */
    private void headsail(Mast mast, int jib) {
        double length = curves.dimensions().length();
        double out = (jib + 0.8) / curves.headsails();
        double hoist = furled ? 0.03 : 1;
        Vector3d tack = curves.bowsprit(out);
        Vector3d top = mast.at(0.45 + 0.42 * out);
        Vector3d head = lerp(tack, top, 0.78 * hoist);
        Vector3d clew = point(trim * 0.05, 0.07, 0.2).mul(hoist * length).add(tack);
        builder.rope(tack, top, curves.ropeThickness(1.6));
        builder.rope(clew, curves.planking(0.85, 1, trim), curves.ropeThickness(1));
        foreAndAftSail(tack, clew, head, head);
    }

    private void gaffSail(Mast mast, double fullHeight) {
        double hoist = furled ? 0.02 : 1;
        double reach = (mast.station() + 0.07) * curves.dimensions().length();
        Vector3d tack = mast.at(BOOM_HEIGHT);
        Vector3d throat = mast.at(ShaderMath.mix(BOOM_HEIGHT, fullHeight, hoist));
        double swing = trim * Math.sqrt(hoist) * (curves.masts() > 1 ? 0.4 : 0.6);
        Vector3d clew = point(0, 0.09, 1).mul(reach).rotateY(swing).add(tack);
        Vector3d peak = point(0, furled ? 0.08 : 0.42, 0.66)
                .mul(reach)
                .rotateY(1.3 * swing)
                .add(throat);
        double radius = 0.004 * mast.height();
        builder.cylinder(ShipMaterial.SPAR, tack, clew, radius, radius);
        builder.cylinder(ShipMaterial.SPAR, throat, peak, radius, 0.6 * radius);
        builder.rope(peak, mast.at(Math.min(1, fullHeight + 0.28)), curves.ropeThickness(1.2));
        builder.rope(clew, curves.planking(0, 1, 0), curves.ropeThickness(1.5));
        furledSail(tack, clew, 2.4 * radius);
        foreAndAftSail(tack, clew, throat, peak);
    }

    private void foreAndAftSail(Vector3dc tack, Vector3dc clew, Vector3dc throat, Vector3dc peak) {
        double depth = furled ? 0 : trim * 0.15 * tack.distance(clew);
        int cells = builder.isDetailed() ? 14 : 6;
        builder.surface(ShipMaterial.SAIL, cells, cells, (u, v) -> {
            double belly = Math.sin(0.8 * Math.PI * u) * Math.sin(Math.PI * v);
            double creases = builder.isDetailed() ? 5 * creases(1 - u, v) : 0;
            return lerp(lerp(tack, clew, u), lerp(throat, peak, u), v).add(depth * (belly + creases), 0, 0);
        });
    }

    private void ensign() {
        Vector3d taffrail = curves.planking(0, 1, 0);
        Vector3d truck = point(0, 0.15, 0.05).mul(curves.dimensions().length()).add(taffrail);
        builder.cylinder(ShipMaterial.SPAR, taffrail, truck, curves.ropeThickness(2.5), curves.ropeThickness(1.5));
        flag(lerp(taffrail, truck, 0.76), 0.11, 0.065, 0);
    }

    /** Adds a flag that streams aft. Sizes are in ship lengths. {@code ship-vertex.glsl} turns it downwind. */
    private void flag(Vector3dc hoist, double fly, double depth, double taper) {
        double length = curves.dimensions().length();
        builder.surface(
                ShipMaterial.FLAG,
                10,
                2,
                (u, v) -> point(0, depth * (v - 0.5) * (1 - taper * u), trim * fly * u)
                        .mul(length)
                        .add(hoist));
    }
}
