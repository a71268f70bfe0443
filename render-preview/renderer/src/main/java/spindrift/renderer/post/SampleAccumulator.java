package spindrift.renderer.post;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_CONSTANT_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_ONE_MINUS_CONSTANT_ALPHA;
import static org.lwjgl.opengl.GL33C.glBlendColor;
import static org.lwjgl.opengl.GL33C.glBlendFunc;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;

import spindrift.renderer.frame.FrameSettings;
import spindrift.renderer.gl.FrameBuffer;
import spindrift.renderer.gl.FullScreenTriangle;
import spindrift.renderer.gl.GlObject;
import spindrift.renderer.gl.GlResources;
import spindrift.renderer.gl.ShaderProgram;
import spindrift.renderer.gl.Texture;
import spindrift.simulation.io.image.ArgbImage;

/**
 * Averages the samples of a frame, and scales the result to the requested size. The samples are already tone-mapped,
 * because in a mean of radiance one bright sample would turn a whole pixel white.
 */
public final class SampleAccumulator implements GlObject {
    private final GlResources resources = new GlResources();
    private final FullScreenTriangle screen = resources.add(new FullScreenTriangle());
    private final ShaderProgram copy = resources.add(new ShaderProgram("gl/full-screen.vert", "post/copy.frag"));
    private final FrameBuffer frame = resources.add(FrameBuffer.withDepth(Texture.Format.RGBA8));
    private final FrameBuffer average =
            resources.add(FrameBuffer.withoutDepth(Texture.Format.RGBA16F, Texture.Sampling.CLAMP));
    private final FrameBuffer output =
            resources.add(FrameBuffer.withoutDepth(Texture.Format.RGBA8, Texture.Sampling.CLAMP));
    private FrameBuffer latest = frame;

    /** Returns the target of one finished sample, in display colours. */
    public FrameBuffer frame() {
        return frame;
    }

    public void accumulate(FrameSettings settings) {
        latest = settings.samples() == 1 ? frame : average;
        if (settings.samples() == 1) {
            return;
        }
        average.bind(settings.width(), settings.height());
        if (settings.sample() > 0) {
            glEnable(GL_BLEND);
            glBlendColor(0, 0, 0, 1f / (settings.sample() + 1));
            glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
        }
        copy(frame);
        glDisable(GL_BLEND);
    }

    public void read(ArgbImage picture) {
        Texture source = latest.texture();
        if (latest.equals(frame) && source.width() == picture.width() && source.height() == picture.height()) {
            frame.read(picture.pixels());
            return;
        }
        output.bind(picture.width(), picture.height());
        copy(latest);
        output.read(picture.pixels());
    }

    private void copy(FrameBuffer source) {
        copy.use().set("source", source.texture());
        screen.draw();
    }

    @Override
    public void close() {
        resources.close();
    }
}
