package spindrift.renderer.ships.mesh;

import static spindrift.renderer.ships.mesh.MeshBuilder.lerp;
import static spindrift.renderer.ships.mesh.MeshBuilder.point;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.joml.Vector3d;
import spindrift.simulation.math.ShaderMath;
import spindrift.simulation.ship.hull.HullDimensions;

/** Builds a hull: its planking, deck, bulwarks and rails. */
record HullMeshBuilder(MeshBuilder builder, HullCurves curves) {
    private static final int STATIONS = 28;

    /** A detailed deck has enough vertices to show the occlusion around each fitting. */
    private static final int DETAILED_DECK_COLUMNS = 24;

    private static final int DETAILED_DECK_ROWS = 90;

    private static final double[] DETAILED_GIRTHS = {
        0, 0.05, 0.12, 0.25, 0.4, 0.5, 0.6, 0.7, HullCurves.PORT_SILL, HullCurves.PORT_TOP, 1
    };

    void build() {
        boolean detailed = builder.isDetailed();
        for (int side : new int[] {-1, 1}) {
            if (detailed) {
                pierced(
                        ShipMaterial.PLANKING,
                        side,
                        DETAILED_GIRTHS,
                        (station, girth) -> curves.planking(station, girth, side));
                wale(side, 0.6);
                wale(side, 0.76);
                bulwark(side);
            } else {
                builder.surface(
                        ShipMaterial.PLANKING,
                        STATIONS,
                        10,
                        (u, v) -> curves.planking(denserAtBow(side > 0 ? u : 1 - u), v, side));
            }
            rail(side);
        }
        builder.surface(ShipMaterial.TRANSOM, 2, 10, (u, v) -> curves.planking(0, v, 2 * u - 1));
        builder.surface(
                ShipMaterial.DECK,
                detailed ? DETAILED_DECK_COLUMNS : 2,
                detailed ? DETAILED_DECK_ROWS : STATIONS,
                (u, v) -> curves.planking(denserAtBow(v), curves.deckGirth(), 2 * u - 1));
        double beam = curves.dimensions().beam();
        builder.timber(
                ShipMaterial.SPAR, curves.planking(0, 1, -1), curves.planking(0, 1, 1), 0.035 * beam, 0.014 * beam);
        rudder();
    }

    /** Adds a wall, by station and girth, with its gun ports cut out. It faces port (−1) or starboard (1). */
    private void pierced(ShipMaterial material, int facing, double[] girths, MeshBuilder.ParametricSurface wall) {
        DoubleUnaryOperator flip = u -> facing > 0 ? u : 1 - u;
        DoubleStream portEdges = Arrays.stream(curves.portStations())
                .flatMap(port -> DoubleStream.of(port - HullCurves.PORT_HALF_WIDTH, port + HullCurves.PORT_HALF_WIDTH));
        DoubleStream even = Arrays.stream(MeshBuilder.steps(3 * STATIONS / 2)).map(HullMeshBuilder::denserAtBow);
        double[] us = DoubleStream.concat(portEdges, even).map(flip).sorted().toArray();
        builder.surface(
                material,
                us,
                girths,
                (u, girth) -> girth > HullCurves.PORT_SILL
                        && girth < HullCurves.PORT_TOP
                        && isAtPort(flip.applyAsDouble(u), 0),
                (u, girth) -> wall.at(flip.applyAsDouble(u), girth));
    }

    private boolean isAtPort(double station, double margin) {
        return Arrays.stream(curves.portStations())
                .anyMatch(port -> Math.abs(station - port) < HullCurves.PORT_HALF_WIDTH + margin);
    }

    /** Adds the inner wall, its stanchions, and the linings of the ports. An open boat has only ribs. */
    private void bulwark(int side) {
        double deck = curves.deckGirth();
        double scale = curves.fittingScale();
        if (curves.portStations().length > 0) {
            double[] girths = {deck - 0.01, HullCurves.PORT_SILL, HullCurves.PORT_TOP, 1};
            pierced(ShipMaterial.RED_PAINT, -side, girths, (station, girth) -> curves.bulwark(station, girth, side));
        }
        for (double station = 0.02; station < 0.96; station += 0.73 / 24) {
            if (!isAtPort(station, 0.003)) {
                builder.timber(
                        ShipMaterial.RED_PAINT,
                        curves.bulwark(station, deck, side),
                        curves.bulwark(station, 0.99, side),
                        0.14 * scale,
                        0.16 * scale);
            }
        }
        for (double port : curves.portStations()) {
            portLining(port, side);
        }
    }

    private void portLining(double port, int side) {
        double aft = port - HullCurves.PORT_HALF_WIDTH;
        double fore = port + HullCurves.PORT_HALF_WIDTH;
        double[] stations = {aft, fore, fore, aft, aft};
        double[] girths = {
            HullCurves.PORT_SILL, HullCurves.PORT_SILL, HullCurves.PORT_TOP, HullCurves.PORT_TOP, HullCurves.PORT_SILL
        };
        for (int edge = 0; edge < 4; edge++) {
            int from = side > 0 ? edge : edge + 1;
            int to = side > 0 ? edge + 1 : edge;
            builder.surface(ShipMaterial.RED_PAINT, 1, 1, (u, v) -> {
                double station = ShaderMath.mix(stations[from], stations[to], u);
                double girth = ShaderMath.mix(girths[from], girths[to], u);
                return lerp(curves.planking(station, girth, side), curves.bulwark(station, girth, side), v);
            });
        }
    }

    private void wale(int side, double girth) {
        builder.tube(
                ShipMaterial.IRON,
                STATIONS,
                0.007 * curves.dimensions().beam(),
                point(0, 1, 0),
                t -> curves.planking(denserAtBow(t), girth, side));
    }

    /** Adds the flat rail that caps the bulwark. Its section is a rounded rectangle. */
    private void rail(int side) {
        double beam = curves.dimensions().beam();
        boolean detailed = builder.isDetailed();
        builder.surface(ShipMaterial.SPAR, detailed ? 8 : 4, detailed ? 2 * STATIONS : STATIONS, (u, v) -> {
            double angle = 2 * Math.PI * (u + (detailed ? 1 / 16.0 : 1 / 8.0));
            return curves.planking(denserAtBow(v), 1, side)
                    .add(
                            beam * (0.021 * Math.tanh(2 * Math.cos(angle)) - 0.011 * side),
                            -0.007 * beam * Math.tanh(3 * Math.sin(angle)),
                            0);
        });
    }

    private void rudder() {
        HullDimensions dimensions = curves.dimensions();
        Vector3d size = point(
                0.025 * dimensions.beam(),
                dimensions.draught() + 0.5 * dimensions.freeboard(),
                0.035 * dimensions.length());
        builder.box(ShipMaterial.IRON, point(0, size.y / 2 - dimensions.draught(), 0.505 * dimensions.length()), size);
    }

    /** Makes the stations denser towards the bow, where the planks bend most. */
    private static double denserAtBow(double even) {
        return even + 0.9 * Math.pow(even, 4) * (1 - even);
    }
}
