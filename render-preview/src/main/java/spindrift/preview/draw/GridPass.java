package spindrift.preview.draw;

import static org.lwjgl.opengl.GL33C.GL_ALWAYS;
import static org.lwjgl.opengl.GL33C.GL_KEEP;
import static org.lwjgl.opengl.GL33C.GL_REPLACE;
import static org.lwjgl.opengl.GL33C.GL_STENCIL_TEST;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glStencilFunc;
import static org.lwjgl.opengl.GL33C.glStencilOp;

import spindrift.preview.gl.Geometry;
import spindrift.preview.gl.GlObject;
import spindrift.preview.gl.Owner;
import spindrift.preview.gl.Program;
import spindrift.preview.gl.Target;
import spindrift.preview.gl.Texture;
import spindrift.preview.sea.Band;
import spindrift.preview.world.World;

/**
 * Draws the water's triangles, but only notes for each pixel which water it shows. {@link WaterPass} then shades every
 * pixel once; shading along with triangles this small would run it three times over on a software driver.
 */
final class GridPass implements GlObject {
    /** The stencil value of a pixel that shows water. */
    static final int WATER = 1;

    private final Owner owner = new Owner();
    private final Program program = owner.own(new Program("grid.vert", "grid.frag", "CASCADES " + Band.COUNT));
    private final Geometry geometry = owner.own(new Geometry(ProjectedGrid.LAYOUT));
    private final ProjectedGrid grid = new ProjectedGrid();
    private final Target hits;

    /** The water is hidden by, and hides, what is drawn into {@code frame}. */
    GridPass(Target frame) {
        hits = owner.own(frame.sharingDepth(Texture.Format.FLOATS));
    }

    /** Returns a texture of what {@code grid.frag} writes. */
    Texture draw(World world, Lens lens, SeaTextures sea) {
        int[] oldIndices = grid.indices();
        grid.project(lens, world.seaState(), world.quality().cellPixels());
        if (grid.indices() != oldIndices) {
            geometry.setIndices(grid.indices());
        }
        geometry.setVertices(grid.vertices());

        hits.drawInto(lens.shot().width(), lens.shot().height());
        lens.applyTo(program.use());
        sea.applyTo(program, world);
        glEnable(GL_STENCIL_TEST);
        glStencilFunc(GL_ALWAYS, WATER, ~0);
        glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
        geometry.drawTriangles(grid.indexCount());
        glDisable(GL_STENCIL_TEST);
        return hits.texture();
    }

    @Override
    public void close() {
        owner.close();
    }
}
