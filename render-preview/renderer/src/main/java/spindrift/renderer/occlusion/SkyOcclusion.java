package spindrift.renderer.occlusion;

import java.util.Comparator;
import java.util.List;
import org.joml.Vector3d;
import spindrift.renderer.gl.Uniforms;
import spindrift.simulation.math.FloatGrid;

/** All the probe boxes of a coast, from the coarsest to the finest, in the form that {@code sky-occlusion.glsl} reads. */
public record SkyOcclusion(List<ProbeGrid> grids) {
    public static final SkyOcclusion NONE = new SkyOcclusion(List.of());

    public SkyOcclusion {
        grids = grids.stream()
                .sorted(Comparator.comparingDouble(grid -> -grid.layout().cellVolume()))
                .toList();
    }

    public boolean isEmpty() {
        return grids.isEmpty();
    }

    /** Returns one image of all probes. The boxes stand side by side, and each has its layers one after another. */
    public FloatGrid atlas() {
        int width = grids.stream().mapToInt(grid -> grid.layout().columns()).sum();
        int height = grids.stream()
                .mapToInt(grid -> grid.layout().layers() * grid.layout().rows())
                .max()
                .orElse(1);
        FloatGrid atlas = new FloatGrid(Math.max(1, width), height);
        int left = 0;
        for (ProbeGrid grid : grids) {
            ProbeLayout layout = grid.layout();
            for (int line = 0; line < layout.layers() * layout.rows(); line++) {
                for (int column = 0; column < layout.columns(); column++) {
                    atlas.set(left + column, line, grid.visibility(column, line / layout.rows(), line % layout.rows()));
                }
            }
            left += layout.columns();
        }
        return atlas;
    }

    /** Sets the numbers of {@code sky-occlusion.glsl}. */
    public void applyTo(Uniforms program) {
        program.setInt("probeBoxCount", grids.size());
        int left = 0;
        for (int i = 0; i < grids.size(); i++) {
            ProbeLayout layout = grids.get(i).layout();
            String box = "probeBoxes[" + i + "].";
            program.set(
                    box + "corner",
                    new Vector3d(
                            layout.xs().low(), layout.ys().low(), layout.zs().low()));
            program.set(
                    box + "size",
                    new Vector3d(
                            layout.xs().length(),
                            layout.ys().length(),
                            layout.zs().length()));
            program.set(box + "probes", new Vector3d(layout.columns(), layout.layers(), layout.rows()));
            program.set(box + "atlasColumn", left);
            left += layout.columns();
        }
        // The elements past probeBoxCount are not read.
        program.allowUnset("probeBoxes");
    }
}
