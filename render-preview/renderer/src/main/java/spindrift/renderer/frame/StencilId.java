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

/** What a pixel shows. The geometry passes write it to the stencil buffer, and the shading passes test it. */
@SuppressWarnings("UnsafeFinalization") // An enum's finalizer is final and empty.
public enum StencilId {
    /** Nothing has been drawn there. */
    BACKGROUND(0),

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

    /** Writes this value to the pixels in which the draw calls pass the depth test. */
    public void write(Runnable drawCalls) {
        glEnable(GL_STENCIL_TEST);
        glStencilFunc(GL_ALWAYS, value, ~0);
        glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
        drawCalls.run();
        glDisable(GL_STENCIL_TEST);
    }

    /** Limits the draw calls to the pixels that have this value. */
    public void test(Runnable drawCalls) {
        glEnable(GL_STENCIL_TEST);
        glStencilFunc(GL_EQUAL, value, ~0);
        glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
        drawCalls.run();
        glDisable(GL_STENCIL_TEST);
    }

    /** Runs the current program once for each pixel that has this value. */
    public void shade(FullScreenTriangle screen) {
        glDisable(GL_DEPTH_TEST);
        test(screen::draw);
        glEnable(GL_DEPTH_TEST);
    }
}
