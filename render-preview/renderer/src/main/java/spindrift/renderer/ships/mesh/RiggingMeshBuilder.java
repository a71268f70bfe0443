package spindrift.renderer.ships.mesh;

import static spindrift.renderer.ships.mesh.MeshBuilder.lerp;
import static spindrift.renderer.ships.mesh.MeshBuilder.point;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.ship.Hull;

/** Builds the parts of the rig that do not move: masts, tops, shrouds, stays, and the ropes' fittings on deck. */
record RiggingMeshBuilder(MeshBuilder builder, HullCurves curves) {
    /** The height of a square-rigged mast's top, as a fraction of the mast. */
    private static final double TOP = 0.45;

    private static final double SHROUD_SPACING = 0.022;
    private static final Vector3dc ABEAM = point(1, 0, 0);

    void build() {
        List<Mast> masts = Mast.allOf(curves);
        for (int i = 0; i < masts.size(); i++) {
            Mast mast = masts.get(i);
            mast(mast);
            shrouds(mast, -1);
            shrouds(mast, 1);
            if (i > 0) {
                stays(mast, masts.get(i - 1));
            }
        }
        double radius = 0.01 * curves.dimensions().length();
        builder.cylinder(ShipMaterial.SPAR, curves.deck(0.9), curves.bowsprit(0), radius, radius);
        builder.cylinder(ShipMaterial.SPAR, curves.bowsprit(0), curves.bowsprit(1), radius, 0.3 * radius);
        builder.rope(curves.bowsprit(1), curves.planking(1, 0.45, 0), curves.ropeThickness(2));
    }

    private boolean isSquareRigged() {
        return curves.masts() > 1;
    }

    private void mast(Mast mast) {
        if (isSquareRigged()) {
            builder.box(ShipMaterial.SPAR, mast.at(TOP), point(0.1, 0.005, 0.07).mul(mast.height()));
        }
        if (!builder.isDetailed()) {
            builder.cylinder(ShipMaterial.SPAR, mast.at(0), mast.at(1.04), mast.radius(0), mast.radius(1));
            return;
        }
        double foot = mast.radius(0);
        builder.lathe(
                ShipMaterial.SPAR,
                mast.at(0),
                mast.at(1),
                0,
                foot,
                0.02,
                mast.radius(0.02),
                0.06,
                mast.radius(0.06),
                0.38,
                mast.radius(0.38),
                TOP,
                mast.radius(TOP),
                0.55,
                mast.radius(0.55),
                1.04,
                mast.radius(1));
        builder.lathe(ShipMaterial.FURLED_SAIL, mast.at(0), mast.at(0.01), -0.2, 1.5 * foot, 0.5, 1.35 * foot, 1, foot);
        for (double height = 0.055; height < TOP - 0.04; height += 0.045) {
            double radius = 1.07 * mast.radius(height);
            builder.disc(ShipMaterial.IRON, mast.at(height), mast.at(height + 0.002), radius);
            builder.cylinder(
                    ShipMaterial.ROPE, mast.at(height + 0.002), mast.at(height + 0.009), 0.98 * radius, 0.98 * radius);
        }
        if (isSquareRigged()) {
            builder.box(
                    ShipMaterial.IRON,
                    mast.at(TOP + 0.07),
                    point(0.02, 0.008, 0.035).mul(mast.height()));
            builder.box(
                    ShipMaterial.SPAR, mast.at(0.71), point(0.06, 0.004, 0.012).mul(mast.height()));
            builder.at(mast.foot(), 0, curves.fittingScale(), () -> fifeRail(mast));
        }
    }

    /** Adds the rails on both sides of a mast's foot, and the ropes that come down to them. */
    private void fifeRail(Mast mast) {
        for (int side : new int[] {-1, 1}) {
            for (double z : new double[] {-0.6, 0.6}) {
                builder.lathe(
                        ShipMaterial.SPAR,
                        point(0.7 * side, -0.05, z),
                        point(0.7 * side, 1, z),
                        0,
                        0.09,
                        0.2,
                        0.05,
                        0.45,
                        0.085,
                        0.7,
                        0.05,
                        0.95,
                        0.075,
                        1,
                        0);
            }
            Vector3d aloft =
                    mast.at(TOP).sub(mast.foot()).div(curves.fittingScale()).add(0.5 * side, 0, 0);
            pinRail(point(0.7 * side, 0.8, -0.7), point(0.7 * side, 0.8, 0.7), side, aloft);
        }
    }

    /** Adds a rail of belaying pins. Every other one holds a rope from aloft, whose coil hangs on one side of the rail. */
    private void pinRail(Vector3dc from, Vector3dc to, int coilSide, Vector3dc aloft) {
        builder.timber(ShipMaterial.SPAR, from, to, 0.22, 0.06);
        int pins = (int) (from.distance(to) / 0.26);
        for (int pin = 0; pin < pins; pin++) {
            Vector3d centre = lerp(from, to, (pin + 0.5) / pins);
            builder.lathe(
                    ShipMaterial.SPAR,
                    point(0, -0.18, 0).add(centre),
                    point(0, 0.22, 0).add(centre),
                    0,
                    0.012,
                    0.65,
                    0.018,
                    0.9,
                    0.032,
                    1,
                    0.01);
            if (pin % 2 == 1) {
                builder.thickRope(ShipMaterial.HEMP, centre, aloft, 0.025);
                block(lerp(centre, aloft, 0.09 + 0.02 * (pin % 3)), aloft);
                hangingCoil(centre, coilSide, 0.45 + 0.06 * (pin % 3));
            }
        }
    }

    private void block(Vector3dc centre, Vector3dc towards) {
        Vector3d end = towards.sub(centre, new Vector3d()).normalize(0.24).add(centre);
        builder.lathe(ShipMaterial.SPAR, centre, end, 0, 0, 0.2, 0.062, 0.8, 0.062, 1, 0);
    }

    private void hangingCoil(Vector3dc pin, int side, double drop) {
        int turns = 3;
        builder.tube(ShipMaterial.HEMP, 8 * turns, 0.02, ABEAM, t -> {
            double angle = 2 * Math.PI * turns * t;
            double down = (1 - Math.cos(angle)) / 2;
            return point(
                            side * (0.1 + 0.06 * t),
                            0.1 - drop * down * (0.85 + 0.25 * t),
                            (0.06 + 0.07 * down + 0.03 * t) * Math.sin(angle))
                    .add(pin);
        });
    }

    /** Adds a rope that is coiled flat on the deck. */
    private void flatCoil() {
        int turns = 4;
        builder.tube(
                ShipMaterial.HEMP,
                11 * turns,
                0.03,
                point(0, 1, 0),
                t -> point(0.1 + 0.24 * t, 0.04, 0).rotateY(2 * Math.PI * turns * t));
    }

    private void shrouds(Mast mast, int side) {
        int count = isSquareRigged() ? 5 : 2;
        Vector3d top = mast.at(isSquareRigged() ? TOP : 0.72);
        for (int i = 0; i < count; i++) {
            shroud(shroudFoot(mast, i, side), top, 1.6);
        }
        Vector3d first = shroudFoot(mast, 0, side);
        Vector3d last = shroudFoot(mast, count - 1, side);
        if (isSquareRigged()) {
            ratlines(first, last, top);
        }
        shroud(shroudFoot(mast, 5, side), mast.at(0.71), 1.3);
        shroud(shroudFoot(mast, 6, side), mast.at(0.97), 1.1);
        if (builder.isDetailed() && curves.hull() != Hull.BOAT) {
            shroudFittings(mast, side, top);
        }
    }

    /** Returns the outer edge of the ledge that spreads the shrouds. */
    private Vector3d shroudFoot(Mast mast, int shroud, int side) {
        double ledge = curves.hull() == Hull.BOAT ? 0 : 0.3 * curves.fittingScale();
        return curves.planking(mast.station() - SHROUD_SPACING * shroud, 0.96, side)
                .add(side * ledge, 0, 0);
    }

    /** Adds a shroud, which in a detailed mesh is set up with two deadeyes and a lanyard. */
    private void shroud(Vector3dc foot, Vector3dc top, double thousandths) {
        if (!builder.isDetailed()) {
            builder.rope(foot, top, curves.ropeThickness(thousandths));
            return;
        }
        Vector3d up = top.sub(foot, new Vector3d()).normalize();
        builder.thickRope(
                ShipMaterial.ROPE,
                foot.fma(curves.fittingScale(), up, new Vector3d()),
                top,
                curves.ropeThickness(thousandths));
        builder.at(foot, 0, curves.fittingScale(), () -> {
            Vector3d lower = up.mul(0.25, new Vector3d());
            Vector3d upper = up.mul(0.95, new Vector3d());
            builder.cylinder(ShipMaterial.IRON, new Vector3d(), lower, 0.025, 0.025);
            for (Vector3d deadeye : List.of(lower, upper)) {
                builder.disc(
                        ShipMaterial.SPAR,
                        point(-0.045, 0, 0).add(deadeye),
                        point(0.045, 0, 0).add(deadeye),
                        0.115);
            }
            for (int part = -1; part <= 1; part++) {
                Vector3d offset = point(part == 0 ? 0.05 : -0.05, 0, 0.06 * part);
                builder.cylinder(
                        ShipMaterial.HEMP,
                        offset.add(lower, new Vector3d()),
                        offset.add(upper, new Vector3d()),
                        0.014,
                        0.014);
            }
        });
    }

    private void ratlines(Vector3dc first, Vector3dc last, Vector3dc top) {
        int rungs = builder.isDetailed() ? 28 : 21;
        for (int rung = 3; rung < rungs - 1; rung++) {
            double up = rung / (double) rungs;
            builder.rope(lerp(first, top, up), lerp(last, top, up), curves.ropeThickness(0.9));
        }
    }

    /** Adds the ledge and its chains outside the bulwark, the pin rail inside it, and the topmast's shrouds. */
    private void shroudFittings(Mast mast, int side, Vector3dc top) {
        double scale = curves.fittingScale();
        for (int i = 0; i <= 6; i++) {
            Vector3d foot = shroudFoot(mast, i, side);
            Vector3d chainPlate = curves.planking(mast.station() - SHROUD_SPACING * i, 0.68, side);
            builder.cylinder(ShipMaterial.IRON, foot, chainPlate, 0.022 * scale, 0.022 * scale);
            if (i % 2 == 0 && i > 0) {
                Vector3d inboard = point(-0.17 * side * scale, 0, 0);
                builder.timber(
                        ShipMaterial.IRON,
                        shroudFoot(mast, i - 2, side).add(inboard),
                        foot.add(inboard),
                        0.4 * scale,
                        0.07 * scale);
            }
        }
        Vector3d fore = curves.bulwark(mast.station(), 0.945, side).sub(0.14 * side * scale, 0, 0);
        Vector3d aft = curves.bulwark(mast.station() - 0.085, 0.945, side).sub(0.14 * side * scale, 0, 0);
        builder.at(
                fore,
                0,
                scale,
                () -> pinRail(
                        new Vector3d(),
                        aft.sub(fore).div(scale),
                        -side,
                        top.sub(fore, new Vector3d()).div(scale)));
        builder.at(curves.planking(mast.station() - 0.04, curves.deckGirth(), 0.42 * side), 0, scale, this::flatCoil);
        if (isSquareRigged()) {
            Vector3d first = point(0.05 * side, 0, -0.02).mul(mast.height()).add(top);
            Vector3d last = point(0.05 * side, 0, 0.03).mul(mast.height()).add(top);
            for (int i = 0; i < 3; i++) {
                builder.rope(lerp(first, last, i / 2.0), mast.at(0.71), curves.ropeThickness(1.2));
                builder.rope(lerp(first, last, i / 2.0), mast.at(TOP - 0.06), curves.ropeThickness(1.2));
            }
            ratlines(first, last, mast.at(0.71));
        }
    }

    private void stays(Mast mast, Mast ahead) {
        builder.thickRope(ShipMaterial.ROPE, mast.at(TOP), ahead.at(0.08), curves.ropeThickness(2.5));
        builder.rope(mast.at(0.71), ahead.at(TOP), curves.ropeThickness(2));
        builder.rope(mast.at(0.97), ahead.at(0.71), curves.ropeThickness(1.5));
    }
}
