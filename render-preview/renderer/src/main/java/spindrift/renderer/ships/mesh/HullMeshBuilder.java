package spindrift.renderer.ships.mesh;

import java.util.stream.DoubleStream;
import org.joml.Vector3d;
import spindrift.simulation.ship.hull.HullDimensions;

/** Builds a hull and what stands on its deck. */
record HullMeshBuilder(MeshBuilder builder, HullCurves curves) {
    private static final int STATIONS = 28;

    void build() {
        builder.surface(ShipMaterial.PLANKING, STATIONS, 10, (u, v) -> curves.planking(denserAtBow(1 - u), v, -1));
        builder.surface(ShipMaterial.PLANKING, STATIONS, 10, (u, v) -> curves.planking(denserAtBow(u), v, 1));
        builder.surface(ShipMaterial.TRANSOM, 2, 10, (u, v) -> curves.planking(0, v, 2 * u - 1));
        builder.surface(
                ShipMaterial.DECK,
                2,
                STATIONS,
                (u, v) -> curves.planking(denserAtBow(v), curves.deckGirth(), 2 * u - 1));
        rail(-1);
        rail(1);
        rudder();
        switch (curves.hull()) {
            case BOAT -> DoubleStream.of(0.14, 0.38, 0.62, 0.8).forEach(this::thwart);
            case SLOOP -> deckhouse(0.36, 0.42, 0.13, 0.26);
            case BRIG, FRIGATE -> warshipFittings();
        }
    }

    private void warshipFittings() {
        deckhouse(0.25, 0.2, 0.08, 0.07);
        deckhouse(0.85, 0.16, 0.08, 0.04);
        hatch(0.56, 0.13);
        hatch(0.65, 0.03);
        wheel(0.13);
        for (int side : new int[] {-1, 1}) {
            guns(side);
            Vector3d quarter = curves.planking(0, 1, 0.8 * side);
            double size = 0.035 * curves.dimensions().beam();
            builder.cylinder(
                    ShipMaterial.IRON, quarter, quarter.add(0, 3 * size, size, new Vector3d()), size / 5, size / 5);
            builder.sphere(ShipMaterial.GILT, quarter.add(0, 3.5 * size, size), size);
        }
        Vector3d stem = curves.planking(1, 0.72, 0);
        Vector3d beak =
                new Vector3d(0, 0.028, -0.05).mul(curves.dimensions().length()).add(stem);
        builder.cylinder(
                ShipMaterial.GILT,
                stem,
                beak,
                0.04 * curves.dimensions().beam(),
                0.02 * curves.dimensions().beam());
    }

    private void rudder() {
        HullDimensions dimensions = curves.dimensions();
        Vector3d size = new Vector3d(
                0.025 * dimensions.beam(),
                dimensions.draught() + 0.5 * dimensions.freeboard(),
                0.035 * dimensions.length());
        builder.box(
                ShipMaterial.IRON,
                new Vector3d(0, size.y / 2 - dimensions.draught(), 0.505 * dimensions.length()),
                size);
    }

    private void thwart(double station) {
        double breadth = 2 * curves.planking(station, 0.78, 1).x;
        builder.box(ShipMaterial.DECK, curves.planking(station, 0.78, 0), new Vector3d(0.95 * breadth, 0.04, 0.26));
    }

    private void hatch(double station, double length) {
        HullDimensions dimensions = curves.dimensions();
        builder.box(
                ShipMaterial.GRATING,
                curves.deck(station),
                new Vector3d(0.24 * dimensions.beam(), 0.06 * dimensions.beam(), length * dimensions.length()));
    }

    private void wheel(double station) {
        Vector3d hub = curves.deck(station).add(0, 1.1, 0);
        builder.box(ShipMaterial.SPAR, curves.deck(station).add(0, 0.55, -0.25), new Vector3d(0.3, 1.2, 0.35));
        int spokes = 10;
        for (int i = 0; i < spokes; i++) {
            Vector3d out = new Vector3d(0, 0.62, 0).rotateZ(2 * Math.PI * i / spokes);
            Vector3d next = out.rotateZ(2 * Math.PI / spokes, new Vector3d());
            builder.cylinder(ShipMaterial.SPAR, hub, hub.fma(1.3, out, new Vector3d()), 0.025, 0.025);
            builder.cylinder(ShipMaterial.SPAR, out.add(hub), next.add(hub), 0.04, 0.04);
        }
    }

    /** Makes the stations denser towards the bow, where the planks bend most. */
    private static double denserAtBow(double even) {
        return even + 0.9 * Math.pow(even, 4) * (1 - even);
    }

    private void rail(int side) {
        double radius = 0.016 * curves.dimensions().beam();
        for (int i = 0; i < STATIONS; i++) {
            Vector3d from = curves.planking(denserAtBow(i / (double) STATIONS), 1, side);
            Vector3d to = curves.planking(denserAtBow((i + 1.0) / STATIONS), 1, side);
            builder.cylinder(ShipMaterial.SPAR, from, to, radius, radius);
        }
    }

    /** Width and height are fractions of the beam, and length is a fraction of the ship's length. */
    private void deckhouse(double station, double width, double height, double length) {
        HullDimensions dimensions = curves.dimensions();
        Vector3d size =
                new Vector3d(width * dimensions.beam(), 2 * height * dimensions.beam(), length * dimensions.length());
        Vector3d centre = curves.deck(station);
        builder.box(ShipMaterial.SPAR, centre, size);
        builder.box(ShipMaterial.DECK, centre.add(0, size.y / 2, 0), size.mul(1.1, 0.04, 1.06));
    }

    private void guns(int side) {
        double radius = 0.013 * curves.dimensions().beam();
        for (int gun = 0; gun < curves.guns(); gun++) {
            double station = curves.gunStation(gun);
            Vector3d port = curves.planking(station, 0.86, side);
            Vector3d breech = port.sub(side * 13 * radius, 0, 0, new Vector3d());
            builder.cylinder(
                    ShipMaterial.IRON, breech, port.add(side * 5 * radius, 0, 0, new Vector3d()), 1.5 * radius, radius);
            builder.sphere(ShipMaterial.IRON, breech, 1.5 * radius);
            double height = port.y - curves.deck(station).y;
            builder.box(
                    ShipMaterial.SPAR,
                    port.sub(side * 9 * radius, 0.55 * height, 0),
                    new Vector3d(9 * radius, 0.9 * height, 4 * radius));
        }
    }
}
