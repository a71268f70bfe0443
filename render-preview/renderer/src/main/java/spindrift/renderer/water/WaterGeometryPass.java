package spindrift.renderer.water;

import static org.lwjgl.opengl.GL33C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL33C.GL_FILL;
import static org.lwjgl.opengl.GL33C.GL_FRONT;
import static org.lwjgl.opengl.GL33C.GL_FRONT_AND_BACK;
import static org.lwjgl.opengl.GL33C.GL_LINE;
import static org.lwjgl.opengl.GL33C.GL_POLYGON_OFFSET_LINE;
import static org.lwjgl.opengl.GL33C.glCullFace;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glPolygonMode;
import static org.lwjgl.opengl.GL33C.glPolygonOffset;

import java.util.Optional;
import spindrift.renderer.frame.FrameContext;
import spindrift.renderer.frame.StencilId;
import spindrift.renderer.gl.AlphaBlend;
import spindrift.renderer.gl.GlObject;
import spindrift.renderer.gl.GlResources;
import spindrift.renderer.gl.ShaderVariants;
import spindrift.renderer.gl.VertexArray;
import spindrift.simulation.coast.LoadedCoast;
import spindrift.simulation.world.WorldSnapshot;

/**
 * Draws the water's triangles into the G-buffer. {@link WaterShadingPass} then shades every pixel once. With triangles
 * this small, forward shading would run about three times for each pixel on a software driver.
 */
public final class WaterGeometryPass implements GlObject {
    private final GlResources resources = new GlResources();
    private final ShaderVariants solid = resources.add(new ShaderVariants("water/water.vert", "frame/gbuffer.frag"));
    private final ShaderVariants wireframe =
            resources.add(new ShaderVariants("water/water.vert", "frame/wireframe.frag"));
    private final VertexArray geometry = resources.add(new VertexArray(ProjectedGrid.LAYOUT));
    private final ProjectedGrid grid = new ProjectedGrid();
    private final WaterLod lod = new WaterLod();
    private int[] uploadedIndices = {};

    /** {@code fromAbove} is whether all of the lens is above the water. */
    public void draw(FrameContext frame, boolean fromAbove) {
        WorldSnapshot world = frame.world();
        grid.project(
                frame.projection(),
                world.sea().state(),
                world.sea().zones().maxWaveScale(),
                world.quality().cellPixels(),
                frame.isFastFrame());
        geometry.setVertices(grid.vertices());
        Optional<LoadedCoast> coast = world.assets().coast();
        coast.ifPresent(loaded -> lod.sort(grid, loaded));
        int[] indices = coast.isPresent() ? lod.indices() : grid.indices();
        if (coast.isPresent() || indices != uploadedIndices) {
            geometry.setIndices(indices);
            uploadedIndices = indices;
        }
        int clearCount = coast.isPresent() ? lod.clearCount() : 0;
        frame.applyTo(solid.use(frame.seaMacro(), coast.isPresent() ? "COAST" : "OPEN_SEA"));
        // From above, the back of a wave is always hidden by its front. The picture is upside down, which reverses the
        // winding.
        if (fromAbove && frame.isFastFrame()) {
            glEnable(GL_CULL_FACE);
            glCullFace(GL_FRONT);
        }
        StencilId.CLEAR_WATER.write(() -> geometry.drawTriangles(clearCount));
        StencilId.OPAQUE_WATER.write(() -> geometry.drawTriangles(clearCount, grid.indexCount() - clearCount));
        glDisable(GL_CULL_FACE);
    }

    /** Draws the triangles of the last {@link #draw} again, with the current program. */
    public void redraw() {
        geometry.drawTriangles(grid.indexCount());
    }

    /** Outlines the triangles of the last {@link #draw}. */
    public void drawWireframe(FrameContext frame) {
        frame.applyTo(wireframe.use(frame.seaMacro()));
        glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
        glEnable(GL_POLYGON_OFFSET_LINE);
        glPolygonOffset(-1, -1);
        AlphaBlend.draw(() -> geometry.drawTriangles(grid.indexCount()));
        glDisable(GL_POLYGON_OFFSET_LINE);
        glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    }

    @Override
    public void close() {
        resources.close();
    }
}
