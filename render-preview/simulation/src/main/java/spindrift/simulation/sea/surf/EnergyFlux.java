package spindrift.simulation.sea.surf;

import org.joml.Vector2d;
import org.joml.Vector2dc;
import spindrift.simulation.math.FloatGrid;
import spindrift.simulation.math.ShaderMath;

/**
 * Carries the waves' energy along their rays, from cell to cell in the order of arrival. It thins out where rays spread,
 * as in the lee of land, and gathers on headlands. The rays also remember the reefs and bars that they have crossed.
 */
final class EnergyFlux {
    /** Where rays cross, the real waves would pass through one another. */
    private static final double MAX_FLUX = 1.7;

    /** Energy is lost where rays cross, which over a rough bed is everywhere. Water that faces the open sea keeps this much. */
    private static final double MIN_EXPOSED_FLUX = 0.6;

    /** A shoal counts as a bar once the water behind it is this many times as deep, and in full at the next constant. */
    private static final double BAR_START = 1.1;

    private static final double BAR_FULL = 1.7;
    private static final double MIN_BAR_DEPTH = 0.6;

    /** Waves from the sides fill the water behind a bar in about this distance, m. */
    private static final double RECOVERY_METRES = 700;

    /** The flux of energy, as a fraction of that in deep water. */
    final FloatGrid flux;

    /** One over the depth of the shallowest bar to seaward, and 0 if there is none. */
    final FloatGrid inverseBarDepth;

    /** The unit vector along which the waves travel. */
    final FloatGrid headingX;

    final FloatGrid headingZ;

    private final FloatGrid inverseLeastDepth;
    private final FloatGrid exposed;
    private final int side;

    EnergyFlux(TravelTime travel, FloatGrid depths, double spacing) {
        side = depths.columns();
        flux = new FloatGrid(side, side);
        inverseBarDepth = new FloatGrid(side, side);
        inverseLeastDepth = new FloatGrid(side, side);
        headingX = new FloatGrid(side, side);
        headingZ = new FloatGrid(side, side);
        exposed = exposedAlongStraightRays(travel);
        Vector2d heading = new Vector2d();
        double memory = Math.exp(-spacing / RECOVERY_METRES);
        for (int cell : travel.cellsInOrder()) {
            travel.headingAt(cell, heading);
            if (travel.isEntry(cell)) {
                flux.values()[cell] = 1;
            } else {
                gather(cell % side, cell / side, heading, depths.values()[cell], memory);
            }
            headingX.values()[cell] = (float) heading.x;
            headingZ.values()[cell] = (float) heading.y;
        }
    }

    /** Returns 1 where a straight ray from the open sea meets no land, and 0 in the land's shadow. */
    private FloatGrid exposedAlongStraightRays(TravelTime travel) {
        Vector2dc heading = travel.deepHeading();
        int stepX = heading.x() > 0 ? 1 : -1;
        int stepZ = heading.y() > 0 ? 1 : -1;
        double shareOfZ = Math.abs(heading.y()) / (Math.abs(heading.x()) + Math.abs(heading.y()));
        FloatGrid open = new FloatGrid(side, side);
        for (int i = 0; i < side * side; i++) {
            int column = stepX > 0 ? i % side : side - 1 - i % side;
            int row = stepZ > 0 ? i / side : side - 1 - i / side;
            int cell = row * side + column;
            if (travel.isReached(cell)) {
                double upstream =
                        ShaderMath.mix(open.get(column - stepX, row), open.get(column, row - stepZ), shareOfZ);
                open.set(column, row, travel.isEntry(cell) ? 1 : upstream);
            }
        }
        return open;
    }

    /** A neighbour that has not been reached yet has no heading, and so sends nothing. */
    private void gather(int column, int row, Vector2d heading, double depth, double memory) {
        double fromLeft = Math.max(0, headingX.get(column - 1, row)) * flux.get(column - 1, row);
        double fromRight = Math.max(0, -headingX.get(column + 1, row)) * flux.get(column + 1, row);
        double fromAbove = Math.max(0, headingZ.get(column, row - 1)) * flux.get(column, row - 1);
        double fromBelow = Math.max(0, -headingZ.get(column, row + 1)) * flux.get(column, row + 1);
        double inflow = fromLeft + fromRight + fromAbove + fromBelow;
        double conserved = inflow / (Math.abs(heading.x) + Math.abs(heading.y));
        flux.set(column, row, Math.max(MIN_EXPOSED_FLUX * exposed.get(column, row), Math.min(MAX_FLUX, conserved)));

        for (FloatGrid carried : new FloatGrid[] {inverseLeastDepth, inverseBarDepth}) {
            double sum = fromLeft * carried.get(column - 1, row)
                    + fromRight * carried.get(column + 1, row)
                    + fromAbove * carried.get(column, row - 1)
                    + fromBelow * carried.get(column, row + 1);
            carried.set(column, row, inflow > 0 ? memory * sum / inflow : 0);
        }
        double least = Math.max(inverseLeastDepth.get(column, row), 1 / Math.max(MIN_BAR_DEPTH, depth));
        double bar = least * ShaderMath.smoothstep(BAR_START, BAR_FULL, depth * least);
        inverseLeastDepth.set(column, row, least);
        inverseBarDepth.set(column, row, Math.max(bar, inverseBarDepth.get(column, row)));
    }
}
