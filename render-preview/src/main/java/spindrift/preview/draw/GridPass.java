package spindrift.preview.draw;

import static org.lwjgl.opengl.GL33C.GL_FILL;
import static org.lwjgl.opengl.GL33C.GL_FRONT_AND_BACK;
import static org.lwjgl.opengl.GL33C.GL_LINE;
import static org.lwjgl.opengl.GL33C.GL_POLYGON_OFFSET_LINE;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glPolygonMode;
import static org.lwjgl.opengl.GL33C.glPolygonOffset;

import java.util.Optional;
import spindrift.preview.gl.Geometry;
import spindrift.preview.gl.GlObject;
import spindrift.preview.gl.Owner;
import spindrift.preview.gl.Variants;
import spindrift.preview.scenery.Land;
import spindrift.preview.world.World;

/**
 * Draws the water's triangles, but only notes for each pixel which water it shows. {@link WaterPass} then shades every
 * pixel once; shading along with triangles this small would run it three times over on a software driver.
 */
final class GridPass implements GlObject {
    private final Owner owner = new Owner();
    private final Variants solid = owner.own(new Variants("grid.vert", "hit.frag"));
    private final Variants wires = owner.own(new Variants("grid.vert", "wire.frag"));
    private final Geometry geometry = owner.own(new Geometry(ProjectedGrid.LAYOUT));
    private final ProjectedGrid grid = new ProjectedGrid();
    private final LodPatches patches = new LodPatches();
    private int[] sentIndices = {};

    void draw(Scene scene) {
        World world = scene.world();
        grid.project(
                scene.lens(),
                world.seaState(),
                world.zones().greatestWaves(),
                world.quality().cellPixels());
        geometry.setVertices(grid.vertices());
        Optional<Land> land = world.scenery().land();
        land.ifPresent(near -> patches.sort(grid, near));
        int[] indices = land.isPresent() ? patches.indices() : grid.indices();
        if (land.isPresent() || indices != sentIndices) {
            geometry.setIndices(indices);
            sentIndices = indices;
        }
        int clear = land.isPresent() ? patches.clearCount() : 0;
        scene.applyTo(solid.use(scene.seaMacro()));
        Matter.CLEAR_WATER.mark(() -> geometry.drawTriangles(clear));
        Matter.OPAQUE_WATER.mark(() -> geometry.drawTriangles(clear, grid.indexCount() - clear));
    }

    /** Outlines the triangles of the last {@link #draw}. */
    void drawWires(Scene scene) {
        scene.applyTo(wires.use(scene.seaMacro()));
        glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
        glEnable(GL_POLYGON_OFFSET_LINE);
        glPolygonOffset(-1, -1);
        Veil.draw(() -> geometry.drawTriangles(grid.indexCount()));
        glDisable(GL_POLYGON_OFFSET_LINE);
        glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    }

    @Override
    public void close() {
        owner.close();
    }
}
