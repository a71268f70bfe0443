package spindrift.renderer.gl;

import static org.lwjgl.opengl.GL33C.GL_BGRA;
import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH24_STENCIL8;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_ATTACHMENT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_STENCIL_ATTACHMENT;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_NONE;
import static org.lwjgl.opengl.GL33C.GL_RENDERBUFFER;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_STENCIL_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT_8_8_8_8_REV;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glBindRenderbuffer;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL33C.glDeleteRenderbuffers;
import static org.lwjgl.opengl.GL33C.glDrawBuffer;
import static org.lwjgl.opengl.GL33C.glFramebufferRenderbuffer;
import static org.lwjgl.opengl.GL33C.glFramebufferTexture2D;
import static org.lwjgl.opengl.GL33C.glGenFramebuffers;
import static org.lwjgl.opengl.GL33C.glGenRenderbuffers;
import static org.lwjgl.opengl.GL33C.glReadBuffer;
import static org.lwjgl.opengl.GL33C.glReadPixels;
import static org.lwjgl.opengl.GL33C.glRenderbufferStorage;
import static org.lwjgl.opengl.GL33C.glViewport;

/** A texture that can be drawn into, with or without a depth and stencil buffer. */
public final class FrameBuffer implements GlObject {
    private final int framebuffer = glGenFramebuffers();
    private final int depth;
    private final boolean ownsDepth;
    private final Texture texture;

    private FrameBuffer(Texture.Format format, Texture.Sampling sampling, int depth, boolean ownsDepth) {
        this.depth = depth;
        this.ownsDepth = ownsDepth;
        texture = new Texture(format, sampling, 1, 1);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        if (format == Texture.Format.DEPTH) {
            glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, texture.id(), 0);
            glDrawBuffer(GL_NONE);
            glReadBuffer(GL_NONE);
            return;
        }
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture.id(), 0);
        resizeDepth();
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER, depth);
    }

    public static FrameBuffer withoutDepth(Texture.Format format, Texture.Sampling sampling) {
        return new FrameBuffer(format, sampling, 0, false);
    }

    /** Returns a frame buffer whose texture is its depth buffer. */
    public static FrameBuffer depthOnly() {
        return withoutDepth(Texture.Format.DEPTH, Texture.Sampling.CLAMP);
    }

    public static FrameBuffer withDepth(Texture.Format format) {
        return new FrameBuffer(format, Texture.Sampling.CLAMP, glGenRenderbuffers(), true);
    }

    /** Returns another frame buffer with the same depth and stencil. It must be drawn at this one's size. */
    public FrameBuffer sharingDepth(Texture.Format format) {
        return sharingDepth(format, Texture.Sampling.NEAREST);
    }

    public FrameBuffer sharingDepth(Texture.Format format, Texture.Sampling sampling) {
        return new FrameBuffer(format, sampling, depth, false);
    }

    public Texture texture() {
        return texture;
    }

    /** Makes this the render target. A change of size loses the content. */
    public void bind(int width, int height) {
        if (width != texture.width() || height != texture.height()) {
            texture.resize(width, height);
            resizeDepth();
        }
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glViewport(0, 0, width, height);
    }

    /** Makes this the render target, and clears it to transparent black. */
    public void clear(int width, int height) {
        bind(width, height);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    }

    /** Copies the content out as ARGB ints, row 0 first. */
    public void read(int[] pixels) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glReadPixels(0, 0, texture.width(), texture.height(), GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, pixels);
    }

    /** Returns four floats for each pixel, row 0 first. */
    public float[] readFloats() {
        float[] floats = new float[4 * texture.width() * texture.height()];
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glReadPixels(0, 0, texture.width(), texture.height(), GL_RGBA, GL_FLOAT, floats);
        return floats;
    }

    private void resizeDepth() {
        if (ownsDepth) {
            glBindRenderbuffer(GL_RENDERBUFFER, depth);
            glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH24_STENCIL8, texture.width(), texture.height());
        }
    }

    @Override
    public void close() {
        glDeleteFramebuffers(framebuffer);
        if (ownsDepth) {
            glDeleteRenderbuffers(depth);
        }
        texture.close();
    }
}
