package spindrift.renderer.occlusion;

import java.util.stream.IntStream;
import spindrift.presets.coast.ProbeBox;
import spindrift.presets.form.Range;

/** Where the probes of a box are. The outermost lie on its faces. They are numbered along x, then z, then y. */
public record ProbeLayout(Range xs, Range ys, Range zs, int columns, int layers, int rows) {
    private static final int COARSE_DIVISOR = 4;

    public static ProbeLayout of(ProbeBox box) {
        return new ProbeLayout(
                box.xs(),
                box.ys(),
                box.zs(),
                box.get(ProbeBox.PROBES_X).intValue(),
                box.get(ProbeBox.PROBES_Y).intValue(),
                box.get(ProbeBox.PROBES_Z).intValue());
    }

    /** Returns the same box with far fewer probes, for a first result. */
    public ProbeLayout coarse() {
        return new ProbeLayout(
                xs, ys, zs, Math.max(2, columns / COARSE_DIVISOR), layers, Math.max(2, rows / COARSE_DIVISOR));
    }

    public int count() {
        return columns * layers * rows;
    }

    int index(int column, int layer, int row) {
        return (layer * rows + row) * columns + column;
    }

    double x(int column) {
        return xs.lerp(column / (columns - 1.0));
    }

    double y(int layer) {
        return ys.lerp(layer / (layers - 1.0));
    }

    double z(int row) {
        return zs.lerp(row / (rows - 1.0));
    }

    /** Returns the volume between eight neighbouring probes, m³. */
    double cellVolume() {
        return xs.length() * ys.length() * zs.length() / ((columns - 1.0) * (layers - 1) * (rows - 1));
    }

    /** Returns the probes that are one step from a probe along an axis. */
    int[] neighbours(int index) {
        int perLayer = rows * columns;
        int column = index % columns;
        int row = index / columns % rows;
        int layer = index / perLayer;
        return IntStream.of(
                        column > 0 ? index - 1 : -1,
                        column < columns - 1 ? index + 1 : -1,
                        row > 0 ? index - columns : -1,
                        row < rows - 1 ? index + columns : -1,
                        layer > 0 ? index - perLayer : -1,
                        layer < layers - 1 ? index + perLayer : -1)
                .filter(neighbour -> neighbour >= 0)
                .toArray();
    }
}
