package spindrift.renderer.ships.mesh;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.ship.Sails;
import spindrift.simulation.math.ShaderMath;

/** Builds masts, spars, sails and rigging. {@code trim} is 1 for a wind on the port side, and −1 for one to starboard. */
record RiggingMeshBuilder(MeshBuilder builder, HullCurves curves, Sails sails, int trim) {
    /** How far the yards are swung from square, in radians. */
    private static final double BRACE_ANGLE = -0.55;

    /** The yard of the topsails, which are the last to be taken in. */
    private static final int TOPSAIL = 2;

    /** The heights of the lowest sail's foot and of the yards, as fractions of the mast. */
    private static final double[] YARD_HEIGHTS = {0.15, 0.41, 0.67, 0.84, 0.95};

    private static final double BOOM_HEIGHT = 0.13;

    /** The yards' half-lengths, as fractions of the mast's height. */
    private static final double[] YARD_HALF_LENGTHS = {0.27, 0.26, 0.2, 0.145, 0.1};

    private record Mast(double station, Vector3dc foot, double height) {
        Vector3d at(double fraction) {
            double rake = 0.04;
            return foot.add(0, fraction * height, fraction * height * rake, new Vector3d());
        }
    }

    void build() {
        List<Mast> masts =
                switch (curves.masts()) {
                    case 1 -> List.of(mast(0.62, 1.1));
                    case 2 -> List.of(mast(0.73, 0.88), mast(0.36, 0.96));
                    default -> List.of(mast(0.79, 0.8), mast(0.47, 0.88), mast(0.2, 0.68));
                };
        for (int i = 0; i < masts.size(); i++) {
            Mast mast = masts.get(i);
            builder.cylinder(ShipMaterial.SPAR, mast.at(0), mast.at(1.04), 0.013 * mast.height, 0.003 * mast.height);
            shrouds(mast, -1);
            shrouds(mast, 1);
            if (masts.size() > 1) {
                squareSails(mast);
            }
            if (i > 0) {
                stays(mast, masts.get(i - 1));
            }
        }
        Mast aftermost = masts.get(masts.size() - 1);
        headsails(masts.get(0), masts.size() > 1 ? 3 : 2);
        gaffSail(aftermost, masts.size() > 1 ? 0.42 : 0.7);
        flag(masts.get(masts.size() / 2).at(1.02), 0.2, 0.03, 0.8);
        if (curves.masts() > 1) {
            Vector3d taffrail = curves.planking(0, 1, 0);
            Vector3d truck = new Vector3d(0, 0.15, 0.05)
                    .mul(curves.dimensions().length())
                    .add(taffrail);
            builder.cylinder(ShipMaterial.SPAR, taffrail, truck, ropeThickness(2.5), ropeThickness(1.5));
            flag(lerp(taffrail, truck, 0.76), 0.11, 0.065, 0);
        }
    }

    private Mast mast(double station, double heightOverLength) {
        return new Mast(
                station,
                curves.deck(station),
                heightOverLength * curves.dimensions().length());
    }

    private void shrouds(Mast mast, int side) {
        int count = curves.masts() > 1 ? 5 : 2;
        Vector3d top = mast.at(count > 2 ? 0.45 : 0.72);
        for (int i = 0; i < count; i++) {
            builder.rope(curves.planking(mast.station - 0.022 * i, 0.95, side), top, ropeThickness(2));
        }
        Vector3d first = curves.planking(mast.station, 0.95, side);
        Vector3d last = curves.planking(mast.station - 0.022 * (count - 1), 0.95, side);
        for (int rung = 1; count > 2 && rung < 20; rung++) {
            builder.rope(lerp(first, top, rung / 21.0), lerp(last, top, rung / 21.0), ropeThickness(1));
        }
        builder.rope(curves.planking(mast.station - 0.11, 1, side), mast.at(0.71), ropeThickness(1.5));
        builder.rope(curves.planking(mast.station - 0.13, 1, side), mast.at(0.97), ropeThickness(1.2));
    }

    private void stays(Mast mast, Mast ahead) {
        builder.rope(mast.at(0.45), ahead.at(0.05), ropeThickness(2.5));
        builder.rope(mast.at(0.71), ahead.at(0.45), ropeThickness(2));
        builder.rope(mast.at(0.97), ahead.at(0.71), ropeThickness(1.5));
    }

    private void squareSails(Mast mast) {
        builder.box(ShipMaterial.SPAR, mast.at(0.45), new Vector3d(0.1, 0.007, 0.07).mul(mast.height));

        for (int yard = 1; yard < YARD_HEIGHTS.length; yard++) {
            double radius = 0.02 * YARD_HALF_LENGTHS[yard] * mast.height + 0.001 * mast.height;
            for (int side : new int[] {-1, 1}) {
                Vector3d tip = onYard(mast, yard, 1.08 * side);
                builder.cylinder(ShipMaterial.SPAR, onYard(mast, yard, 0), tip, radius, radius / 2);
                builder.rope(tip, mast.at(YARD_HEIGHTS[yard] + 0.07), ropeThickness(1));
                builder.rope(tip, curves.planking(Math.max(0, mast.station - 0.3), 1, side), ropeThickness(0.8));
            }
            if (sails == Sails.FULL || (sails == Sails.REEFED && yard == TOPSAIL)) {
                squareSail(mast, yard);
            } else {
                furledSail(onYard(mast, yard, -1), onYard(mast, yard, 1), 2.3 * radius);
            }
        }
    }

    private void squareSail(Mast mast, int yard) {
        Vector3d forward = new Vector3d(0, 0, -1).rotateY(trim * BRACE_ANGLE);
        double drop = (YARD_HEIGHTS[yard] - YARD_HEIGHTS[yard - 1]) * mast.height;
        builder.surface(ShipMaterial.SAIL, 8, 6, (u, v) -> {
            double arch = Math.sin(Math.PI * u);
            double belly = (0.35 + 0.65 * arch) * Math.sin(Math.PI * Math.pow(1 - v, 1.2) * (1 - 0.25 * arch));
            return lerp(onYard(mast, yard - 1, 2 * u - 1), onYard(mast, yard, 2 * u - 1), v)
                    .add(0, 0.15 * drop * arch * (1 - v), 0)
                    .fma(0.24 * drop * belly, forward);
        });
    }

    /** Adds a furled sail, which bulges between its lashings. */
    private void furledSail(Vector3dc from, Vector3dc to, double radius) {
        int lashings = 8;
        DoubleUnaryOperator girth = i -> radius * (0.35 + Math.sin(Math.PI * i / lashings)) * (i % 2 == 0 ? 0.6 : 0.85);
        for (int i = 0; i < lashings; i++) {
            Vector3d start = lerp(from, to, i / (double) lashings).sub(0, radius / 2, 0);
            Vector3d end = lerp(from, to, (i + 1.0) / lashings).sub(0, radius / 2, 0);
            builder.cylinder(ShipMaterial.SAIL, start, end, girth.applyAsDouble(i), girth.applyAsDouble(i + 1));
        }
    }

    private Vector3d onYard(Mast mast, int yard, double out) {
        return new Vector3d(out * YARD_HALF_LENGTHS[yard], 0, -0.015)
                .mul(mast.height)
                .rotateY(trim * BRACE_ANGLE)
                .add(mast.at(YARD_HEIGHTS[yard]));
    }

    private void headsails(Mast mast, int count) {
        double length = curves.dimensions().length();
        Vector3d stem = curves.planking(1, 1, 0);
        Vector3d tip = stem.add(0, 0.08 * length, -0.1 * count * length, new Vector3d());
        builder.cylinder(ShipMaterial.SPAR, curves.deck(0.9), stem, 0.01 * length, 0.01 * length);
        builder.cylinder(ShipMaterial.SPAR, stem, tip, 0.01 * length, 0.003 * length);
        builder.rope(tip, curves.planking(1, 0.45, 0), ropeThickness(2));
        for (int i = 0; i < count; i++) {
            double out = (i + 0.8) / count;
            Vector3d tack = lerp(stem, tip, out);
            Vector3d top = mast.at(0.45 + 0.42 * out);
            Vector3d head = lerp(tack, top, 0.78);
            Vector3d clew = tack.add(trim * 0.05 * length, 0.07 * length, 0.2 * length, new Vector3d());
            builder.rope(tack, top, ropeThickness(1.6));
            if (sails == Sails.FULL || (sails == Sails.REEFED && i == 0)) {
                builder.rope(clew, curves.planking(0.85, 1, trim), ropeThickness(1));
                foreAndAftSail(tack, clew, head, head);
            }
        }
    }

    private void gaffSail(Mast mast, double fullHeight) {
        double hoist =
                switch (sails) {
                    case FURLED -> 0.04;
                    case REEFED -> 0.6;
                    case FULL -> 1;
                };
        double reach = (mast.station + 0.07) * curves.dimensions().length();
        Vector3d tack = mast.at(BOOM_HEIGHT);
        Vector3d throat = mast.at(ShaderMath.mix(BOOM_HEIGHT, fullHeight, hoist));
        double swing = trim * Math.sqrt(hoist) * (curves.masts() > 1 ? 0.4 : 0.6);
        Vector3d clew = new Vector3d(0, 0.09, 1).mul(reach).rotateY(swing).add(tack);
        Vector3d peak = new Vector3d(0, 0.42 * Math.sqrt(hoist), 0.66)
                .mul(reach)
                .rotateY(1.3 * swing)
                .add(throat);
        double radius = 0.005 * mast.height;
        builder.cylinder(ShipMaterial.SPAR, tack, clew, radius, radius);
        builder.cylinder(ShipMaterial.SPAR, throat, peak, radius, 0.6 * radius);
        builder.rope(peak, mast.at(Math.min(1, fullHeight + 0.28)), ropeThickness(1.2));
        builder.rope(clew, curves.planking(0, 1, 0), ropeThickness(1.5));
        if (sails == Sails.FURLED) {
            furledSail(tack.add(0, 3 * radius, 0), clew.add(0, 3 * radius, 0), 2.4 * radius);
        } else {
            foreAndAftSail(tack, clew, throat, peak);
        }
    }

    private void foreAndAftSail(Vector3dc tack, Vector3dc clew, Vector3dc throat, Vector3dc peak) {
        double depth = trim * 0.13 * tack.distance(clew);
        builder.surface(
                ShipMaterial.SAIL,
                6,
                6,
                (u, v) -> lerp(lerp(tack, clew, u), lerp(throat, peak, u), v)
                        .add(depth * Math.sin(0.8 * Math.PI * u) * Math.sin(Math.PI * v), 0, 0));
    }

    /** Adds a flag that streams aft. Sizes are in ship lengths. {@code ship-vertex.glsl} turns it downwind. */
    private void flag(Vector3dc hoist, double fly, double depth, double taper) {
        double length = curves.dimensions().length();
        builder.surface(
                ShipMaterial.FLAG,
                10,
                2,
                (u, v) -> new Vector3d(0, depth * (v - 0.5) * (1 - taper * u), trim * fly * u)
                        .mul(length)
                        .add(hoist));
    }

    /** Converts thousandths of the ship's length to metres. */
    private double ropeThickness(double thousandths) {
        return thousandths * curves.dimensions().length() / 1000;
    }

    private static Vector3d lerp(Vector3dc from, Vector3dc to, double fraction) {
        return from.lerp(to, fraction, new Vector3d());
    }
}
