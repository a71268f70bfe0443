package spindrift.renderer.ships.mesh;

import static spindrift.renderer.ships.mesh.MeshBuilder.lerp;
import static spindrift.renderer.ships.mesh.MeshBuilder.point;

import java.util.List;
import java.util.stream.DoubleStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.ship.Hull;

/** Builds what stands on a deck. Each fitting is modelled in metres for the brig, from the point that it stands on. */
record DeckMeshBuilder(MeshBuilder builder, HullCurves curves) {
    private static final Vector3dc UP = point(0, 1, 0);
    private static final Vector3dc AFT = point(0, 0, 1);

    void build() {
        switch (curves.hull()) {
            case BOAT -> DoubleStream.of(0.14, 0.38, 0.62, 0.8).forEach(this::thwart);
            case SLOOP -> {
                place(0.36, () -> deckhouse(2.6, 1.1, 5));
                place(0.76, () -> hatch(1.5, 1.6));
                placeDetail(0.13, this::wheel);
            }
            case BRIG -> warship(0.25, 0.435, 0.505);
            case FRIGATE -> warship(0.28, 0.37, 0.535);
        }
        if (builder.isDetailed() && curves.hull() != Hull.BOAT) {
            anchor(-1);
            anchor(1);
        }
    }

    /** Takes the stations of the fittings that must clear the masts. */
    private void warship(double skylight, double capstan, double mainHatch) {
        place(skylight, () -> hatch(1.7, 1.9));
        place(mainHatch, () -> hatch(2, 2));
        place(0.86, () -> deckhouse(1.3, 0.7, 1.5));
        place(0.635, this::boat);
        placeDetail(0.13, this::wheel);
        placeDetail(0.185, () -> deckhouse(0.9, 0.85, 0.55));
        placeDetail(capstan, this::capstan);
        placeDetail(0.57, this::casks);
        for (int side : new int[] {-1, 1}) {
            builder.at(curves.planking(0, 1, 0.8 * side), 0, curves.fittingScale(), this::lantern);
        }
        double beam = curves.dimensions().beam();
        Vector3d stem = curves.planking(1, 0.72, 0);
        Vector3d beak = point(0, 0.028, -0.05).mul(curves.dimensions().length()).add(stem);
        builder.cylinder(ShipMaterial.GILT, stem, beak, 0.04 * beam, 0.02 * beam);
    }

    private void place(double station, Runnable fitting) {
        builder.at(curves.deck(station), 0, curves.fittingScale(), fitting);
    }

    private void placeDetail(double station, Runnable fitting) {
        if (builder.isDetailed()) {
            place(station, fitting);
        }
    }

    private void thwart(double station) {
        double breadth = 2 * curves.planking(station, 0.78, 1).x;
        builder.box(ShipMaterial.DECK, curves.planking(station, 0.78, 0), point(0.95 * breadth, 0.04, 0.26));
    }

    /** Adds a grating in a raised frame, with round shot racked along its sides. */
    private void hatch(double width, double length) {
        builder.box(ShipMaterial.GRATING, point(0, 0.05, 0), point(width, 0.4, length));
        if (!builder.isDetailed()) {
            return;
        }
        for (int side : new int[] {-1, 1}) {
            builder.box(ShipMaterial.SPAR, point(side * width / 2, 0.1, 0), point(0.14, 0.4, length + 0.14));
            builder.box(ShipMaterial.SPAR, point(0, 0.1, side * length / 2), point(width - 0.14, 0.4, 0.14));
            builder.box(ShipMaterial.SPAR, point(side * (width / 2 + 0.17), 0.03, 0), point(0.2, 0.2, 0.8 * length));
            for (int shot = -3; shot <= 3; shot++) {
                builder.sphere(ShipMaterial.IRON, point(side * (width / 2 + 0.17), 0.17, 0.1 * shot * length), 0.07);
            }
        }
    }

    private void deckhouse(double width, double height, double length) {
        builder.box(ShipMaterial.SPAR, point(0, height / 2 - 0.1, 0), point(width, height + 0.2, length));
        builder.box(ShipMaterial.SPAR, point(0, height, 0), point(width + 0.14, 0.06, length + 0.14));
        int windows = builder.isDetailed() ? (int) Math.ceil(length) : 0;
        for (int i = 0; i < windows; i++) {
            Vector3d centre = point(0, 0.65 * height, length * ((i + 0.5) / windows - 0.5));
            builder.box(ShipMaterial.GILT, centre, point(width + 0.02, 0.3, 0.4));
            builder.box(ShipMaterial.GLASS, centre, point(width + 0.04, 0.22, 0.32));
        }
    }

    private void wheel() {
        Vector3d hub = point(0, 0.95, 0);
        builder.box(ShipMaterial.SPAR, point(0, 0.5, -0.12), point(0.22, 1.1, 0.08));
        builder.box(ShipMaterial.SPAR, point(0, 0.5, -0.7), point(0.22, 1.1, 0.08));
        builder.cylinder(ShipMaterial.HEMP, point(0, 0.95, -0.68), point(0, 0.95, -0.14), 0.15, 0.15);
        builder.disc(ShipMaterial.GILT, point(0, 0.95, -0.08), point(0, 0.95, 0.07), 0.1);
        builder.ring(ShipMaterial.SPAR, hub, AFT, 0.55, 0.045);
        int spokes = 10;
        for (int i = 0; i < spokes; i++) {
            Vector3d handle =
                    point(0, 0.76, 0).rotateZ(2 * Math.PI * i / spokes).add(hub);
            builder.lathe(ShipMaterial.SPAR, hub, handle, 0, 0.02, 0.4, 0.032, 0.8, 0.016, 0.93, 0.03, 1, 0.01);
        }
    }

    private void capstan() {
        builder.lathe(
                ShipMaterial.RED_PAINT,
                point(0, -0.05, 0),
                point(0, 0.85, 0),
                0,
                0.55,
                0.15,
                0.55,
                0.17,
                0.33,
                1,
                0.24);
        builder.lathe(
                ShipMaterial.SPAR, point(0, 0.82, 0), point(0, 1.12, 0), 0, 0, 0, 0.48, 0.7, 0.48, 0.75, 0.44, 1, 0);
        builder.ring(ShipMaterial.GILT, point(0, 1.03, 0), UP, 0.475, 0.02);
        int whelps = 6;
        for (int i = 0; i < whelps; i++) {
            builder.at(new Vector3d(), 2 * Math.PI * i / whelps, 1, () -> {
                builder.timber(ShipMaterial.SPAR, point(0.4, 0.08, 0), point(0.26, 0.82, 0), 0.11, 0.16);
                builder.box(ShipMaterial.IRON, point(0.44, 0.92, 0), point(0.1, 0.09, 0.09));
            });
        }
    }

    /** Adds the ship's boat, upright on its chocks. */
    private void boat() {
        HullCurves boat = new HullCurves(Hull.BOAT);
        boolean detailed = builder.isDetailed();
        builder.at(point(0, 0.6, 0), 0, 0.75, () -> {
            for (int side : new int[] {-1, 1}) {
                builder.surface(
                        ShipMaterial.WHITE_PAINT,
                        detailed ? 14 : 6,
                        detailed ? 6 : 2,
                        (u, v) -> boat.planking(side > 0 ? u : 1 - u, v, side));
            }
            builder.surface(ShipMaterial.WHITE_PAINT, 1, detailed ? 6 : 2, (u, v) -> boat.planking(0, v, 2 * u - 1));
            if (detailed) {
                new DeckMeshBuilder(builder, boat).build();
                for (int side : new int[] {-1, 1}) {
                    builder.tube(ShipMaterial.SPAR, 14, 0.055, UP, t -> boat.planking(t, 1, side));
                    builder.box(ShipMaterial.SPAR, point(0, -0.55, 1.4 * side), point(1.7, 0.55, 0.18));
                    builder.cylinder(
                            ShipMaterial.SPAR, point(0.45 * side, 0.55, -1.8), point(0.3 * side, 1.1, 3.3), 0.04, 0.05);
                }
            }
        });
    }

    private void casks() {
        for (Vector3d foot : List.of(point(-1.35, 0, 0), point(-1.3, 0, -0.75), point(1.35, 0, -0.3))) {
            builder.at(foot, 0, 1, () -> {
                builder.lathe(
                        ShipMaterial.SPAR,
                        new Vector3d(),
                        point(0, 0.85, 0),
                        0,
                        0.26,
                        0.25,
                        0.32,
                        0.5,
                        0.34,
                        0.75,
                        0.32,
                        1,
                        0.26,
                        0.96,
                        0.24,
                        0.96,
                        0);
                builder.cylinder(ShipMaterial.IRON, point(0, 0.16, 0), point(0, 0.22, 0), 0.315, 0.33);
                builder.cylinder(ShipMaterial.IRON, point(0, 0.63, 0), point(0, 0.69, 0), 0.33, 0.315);
            });
        }
    }

    private void lantern() {
        Vector3d foot = point(0, 0.5, 0.3);
        Vector3d top = point(0, 1.25, 0.3);
        builder.cylinder(ShipMaterial.IRON, new Vector3d(), foot, 0.04, 0.04);
        builder.lathe(ShipMaterial.GLASS, foot, top, 0.1, 0.15, 0.7, 0.23);
        builder.lathe(ShipMaterial.GILT, foot, top, 0.7, 0.27, 0.88, 0.09, 1, 0.05, 1.1, 0);
        if (builder.isDetailed()) {
            builder.lathe(ShipMaterial.GILT, foot, top, -0.05, 0, 0.1, 0.18);
            int bars = 6;
            for (int i = 0; i < bars; i++) {
                Vector3d out = point(1, 0, 0).rotateY(2 * Math.PI * i / bars);
                builder.cylinder(
                        ShipMaterial.GILT,
                        lerp(foot, top, 0.1).fma(0.155, out),
                        lerp(foot, top, 0.7).fma(0.235, out),
                        0.015,
                        0.015);
            }
        }
    }

    /** Adds an anchor that hangs from its cathead. */
    private void anchor(int side) {
        builder.at(curves.planking(0.9, 1, side), side > 0 ? 0.5 : Math.PI - 0.5, curves.fittingScale(), () -> {
            builder.timber(ShipMaterial.SPAR, point(-0.6, 0, 0), point(0.85, 0.35, 0), 0.24, 0.24);
            builder.ring(ShipMaterial.IRON, point(0.7, 0.08, 0), point(1, 0, 0), 0.15, 0.03);
            builder.cylinder(ShipMaterial.IRON, point(0.7, -0.05, 0), point(0.6, -2.1, 0), 0.06, 0.085);
            builder.timber(ShipMaterial.SPAR, point(0.05, -0.3, 0), point(1.35, -0.3, 0), 0.15, 0.15);
            builder.tube(
                    ShipMaterial.IRON,
                    8,
                    0.07,
                    point(1, 0, 0),
                    t -> point(0.6, -2.1 + 2.2 * (t - 0.5) * (t - 0.5), 1.5 * (t - 0.5)));
            for (int end : new int[] {-1, 1}) {
                builder.lathe(
                        ShipMaterial.IRON,
                        point(0.6, -1.8, 0.56 * end),
                        point(0.6, -1.35, 0.86 * end),
                        0,
                        0,
                        0.15,
                        0.17,
                        1,
                        0);
            }
        });
    }
}
