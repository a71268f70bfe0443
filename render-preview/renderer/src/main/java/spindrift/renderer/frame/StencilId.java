package spindrift.renderer.frame;

import static org.lwjgl.opengl.GL33C.GL_ALWAYS;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_EQUAL;
import static org.lwjgl.opengl.GL33C.GL_KEEP;
import static org.lwjgl.opengl.GL33C.GL_REPLACE;
import static org.lwjgl.opengl.GL33C.GL_STENCIL_TEST;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glStencilFunc;
import static org.lwjgl.opengl.GL33C.glStencilOp;

import spindrift.renderer.gl.FullScreenTriangle;

/** What a pixel shows, as the stencil buffer has it between the pass that finds out and the pass that shades it. */
@SuppressWarnings("UnsafeFinalization") // An enum's finalizer is final and empty.
public enum StencilId {
    /** LOD 0: water that refracts and shows the sea bed. */
    CLEAR_WATER(1),
    /** LOD 1. */
    OPAQUE_WATER(2),
    LAND(3),
    SHIP(4);

    private final int value;

    StencilId(int value) {
        this.value = value;
    }

    /** Marks the pixels that some drawing wins. */
    public void write(Runnable drawing) {
        glEnable(GL_STENCIL_TEST);
        glStencilFunc(GL_ALWAYS, value, ~0);
        glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
        drawing.run();
        glDisable(GL_STENCIL_TEST);
    }

    /** Keeps some drawing to the marked pixels. */
    public void test(Runnable drawing) {
        glEnable(GL_STENCIL_TEST);
        glStencilFunc(GL_EQUAL, value, ~0);
        glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
        drawing.run();
        glDisable(GL_STENCIL_TEST);
    }

    /** Runs the present program once for each marked pixel. */
    public void shade(FullScreenTriangle screen) {
        glDisable(GL_DEPTH_TEST);
        test(screen::draw);
        glEnable(GL_DEPTH_TEST);
    }
}
