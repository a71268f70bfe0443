package spindrift.renderer.occlusion;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import spindrift.renderer.land.PlantInstance;
import spindrift.simulation.coast.Terrain;

/** The probes of one box. Each is a byte: the fraction of the upper sky's solid angle that it sees. */
public final class ProbeGrid {
    private static final int OPEN = 255;
    private static final int SLICES = 32;

    /** Trees further from a probe than this, m, are left out. One there hides about 0.5 % of the sky. */
    private static final double TREE_REACH = 45;

    private final ProbeLayout layout;
    private final byte[] values;

    private ProbeGrid(ProbeLayout layout) {
        this.layout = layout;
        values = new byte[layout.count()];
    }

    /** Computes a box. {@code progress} is told the fraction that is done, and may throw to stop the work. */
    public static ProbeGrid compute(
            ProbeLayout layout, Terrain terrain, List<PlantInstance> trees, DoubleConsumer progress) {
        ProbeGrid grid = new ProbeGrid(layout);
        List<TreeShape> shapes = trees.stream().map(TreeShape::of).toList();
        List<SkySlice> slices = IntStream.range(0, SLICES)
                .mapToObj(i -> new SkySlice(2 * Math.PI * (i + 0.5) / SLICES))
                .toList();
        BitSet inAir = new BitSet(layout.count());
        for (int row = 0; row < layout.rows(); row++) {
            progress.accept(row / (double) layout.rows());
            List<TreeShape> nearRow = within(shapes, TreeShape::z, layout.z(row));
            for (int column = 0; column < layout.columns(); column++) {
                grid.computeLine(column, row, terrain, within(nearRow, TreeShape::x, layout.x(column)), slices, inAir);
            }
        }
        grid.fillSolids(inAir);
        return grid;
    }

    public ProbeLayout layout() {
        return layout;
    }

    /** Returns how much of the upper sky a probe sees, 0 to 1. */
    public double visibility(int column, int layer, int row) {
        return Byte.toUnsignedInt(values[layout.index(column, layer, row)]) / (double) OPEN;
    }

    private static List<TreeShape> within(
            List<TreeShape> trees, ToDoubleFunction<TreeShape> coordinate, double centre) {
        return trees.stream()
                .filter(tree -> Math.abs(coordinate.applyAsDouble(tree) - centre) < TREE_REACH)
                .toList();
    }

    /** Computes a vertical line of probes, and marks those that are outside rock and trunks. */
    private void computeLine(
            int column, int row, Terrain terrain, List<TreeShape> trees, List<SkySlice> slices, BitSet inAir) {
        double x = layout.x(column);
        double z = layout.z(row);
        double ground = terrain.height(x, z);
        slices.forEach(slice -> slice.moveTo(x, z, terrain, trees));
        for (int layer = 0; layer < layout.layers(); layer++) {
            double y = layout.y(layer);
            if (y < ground || trees.stream().anyMatch(tree -> tree.trunkContains(x, y, z))) {
                continue;
            }
            double sum = 0;
            for (SkySlice slice : slices) {
                sum += slice.visibleFrom(y);
            }
            int index = layout.index(column, layer, row);
            values[index] = (byte) Math.round(OPEN * sum / SLICES);
            inAir.set(index);
        }
    }

    /**
     * Gives each probe in a solid the mean of its neighbours that have a value, from the surface inwards. Otherwise its
     * darkness would be blended onto the surface. A box that is all in rock dims nothing.
     */
    private void fillSolids(BitSet known) {
        if (known.isEmpty()) {
            Arrays.fill(values, (byte) OPEN);
        }
        BitSet latest = known;
        while (!latest.isEmpty()) {
            BitSet next = new BitSet(values.length);
            latest.stream()
                    .forEach(index -> Arrays.stream(layout.neighbours(index)).forEach(next::set));
            next.andNot(known);
            next.stream().forEach(index -> values[index] = meanOfNeighbours(index, known));
            known.or(next);
            latest = next;
        }
    }

    private byte meanOfNeighbours(int index, BitSet known) {
        return (byte) Math.round(Arrays.stream(layout.neighbours(index))
                .filter(known::get)
                .map(neighbour -> Byte.toUnsignedInt(values[neighbour]))
                .average()
                .orElseThrow());
    }
}
