package spindrift.simulation.sea.surf;

import java.util.Arrays;
import java.util.PriorityQueue;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import spindrift.simulation.math.DeepWater;
import spindrift.simulation.math.FloatGrid;

/**
 * When a crest from the open sea reaches each cell of a square depth map. The contours of that time are the crests,
 * refracted and wrapped round land. It solves the eikonal equation by fast marching (Sethian 1996).
 */
final class TravelTime {
    /** A wave in less water than this, m, is a bore, which does not slow down any more. */
    private static final double MIN_DEPTH = 0.5;

    private final FloatGrid depths;
    private final int side;
    private final double spacing;
    private final double period;
    private final Vector2dc heading;
    private final double[] seconds;
    private final boolean[] reached;
    private final int[] order;
    private int reachedCount;

    /** Each entry has the bits of a time above those of a cell's index, so it sorts by time. */
    private final PriorityQueue<Long> front = new PriorityQueue<>();

    /** Takes depths that are 0 on land, the metres between them, and the unit vector along which the waves travel. */
    TravelTime(FloatGrid depths, double spacing, double period, Vector2dc heading) {
        this.depths = depths;
        this.spacing = spacing;
        this.period = period;
        this.heading = heading;
        side = depths.columns();
        seconds = new double[side * side];
        reached = new boolean[side * side];
        order = new int[side * side];
        Arrays.fill(seconds, Double.POSITIVE_INFINITY);
        for (int cell = 0; cell < seconds.length; cell++) {
            if (isEntry(cell) && depths.values()[cell] > 0) {
                offer(cell, secondsInDeepWater(cell));
            }
        }
        march();
    }

    /** Returns the unit vector along which the waves travel in deep water. */
    Vector2dc deepHeading() {
        return heading;
    }

    /** Returns whether waves come into the map at a cell. */
    boolean isEntry(int cell) {
        int column = cell % side;
        int row = cell / side;
        return (column == (heading.x() > 0 ? 0 : side - 1) && Math.abs(heading.x()) > 1e-6)
                || (row == (heading.y() > 0 ? 0 : side - 1) && Math.abs(heading.y()) > 1e-6);
    }

    boolean isReached(int cell) {
        return reached[cell];
    }

    /** Returns the cells that waves reach, the earliest first. */
    int[] cellsInOrder() {
        return Arrays.copyOf(order, reachedCount);
    }

    /** Returns how much later a crest reaches a cell than it would in deep water, s. */
    double delay(int cell) {
        return seconds[cell] - secondsInDeepWater(cell);
    }

    /** Returns the unit vector along which the waves travel in a cell that they reach. */
    Vector2d headingAt(int cell, Vector2d dest) {
        if (isEntry(cell)) {
            return dest.set(heading);
        }
        int column = cell % side;
        int row = cell / side;
        double alongX = upwindDifference(seconds[cell], secondsAt(column - 1, row), secondsAt(column + 1, row));
        double alongZ = upwindDifference(seconds[cell], secondsAt(column, row - 1), secondsAt(column, row + 1));
        return dest.set(alongX, alongZ).normalize();
    }

    private static double upwindDifference(double here, double before, double after) {
        return before <= after ? Math.max(0, here - before) : Math.min(0, after - here);
    }

    private void march() {
        while (!front.isEmpty()) {
            int cell = front.remove().intValue();
            if (!reached[cell]) {
                reached[cell] = true;
                order[reachedCount++] = cell;
                int column = cell % side;
                int row = cell / side;
                update(column - 1, row);
                update(column + 1, row);
                update(column, row - 1);
                update(column, row + 1);
            }
        }
    }

    private void update(int column, int row) {
        int cell = row * side + column;
        if (!isInside(column, row) || reached[cell] || depths.values()[cell] <= 0) {
            return;
        }
        double alongX = Math.min(secondsAt(column - 1, row), secondsAt(column + 1, row));
        double alongZ = Math.min(secondsAt(column, row - 1), secondsAt(column, row + 1));
        double crossing = spacing / phaseSpeed(period, Math.max(MIN_DEPTH, depths.values()[cell]));
        double gap = Math.abs(alongX - alongZ);
        offer(
                cell,
                gap < crossing
                        ? (alongX + alongZ + Math.sqrt(2 * crossing * crossing - gap * gap)) / 2
                        : Math.min(alongX, alongZ) + crossing);
    }

    private void offer(int cell, double arrival) {
        if (arrival < seconds[cell]) {
            seconds[cell] = arrival;
            front.add((long) Float.floatToIntBits((float) arrival) << Integer.SIZE | cell);
        }
    }

    private double secondsAt(int column, int row) {
        int cell = row * side + column;
        return isInside(column, row) && reached[cell] ? seconds[cell] : Double.POSITIVE_INFINITY;
    }

    private boolean isInside(int column, int row) {
        return column >= 0 && column < side && row >= 0 && row < side;
    }

    /** It is counted from a line outside the map, so it is never negative. */
    private double secondsInDeepWater(int cell) {
        double cells = cell % side * heading.x() + Math.floorDiv(cell, side) * heading.y() + 2 * side;
        return cells * spacing * period / DeepWater.wavelength(period);
    }

    /** Returns m/s, within 1 % of the dispersion relation's (Guo 2002). */
    static double phaseSpeed(double period, double depth) {
        double deepWavelength = DeepWater.wavelength(period);
        double relativeDepth = 2 * Math.PI * depth / deepWavelength;
        if (relativeDepth > 2 * Math.PI) {
            return deepWavelength / period;
        }
        double power = relativeDepth * Math.sqrt(Math.sqrt(relativeDepth));
        return deepWavelength / period * Math.pow(1 - Math.exp(-power), 0.4);
    }
}
