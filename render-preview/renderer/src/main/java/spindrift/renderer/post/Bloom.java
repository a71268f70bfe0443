package spindrift.renderer.post;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_CONSTANT_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_ONE;
import static org.lwjgl.opengl.GL33C.glBlendColor;
import static org.lwjgl.opengl.GL33C.glBlendFunc;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import spindrift.renderer.gl.FrameBuffer;
import spindrift.renderer.gl.FullScreenTriangle;
import spindrift.renderer.gl.GlObject;
import spindrift.renderer.gl.GlResources;
import spindrift.renderer.gl.ShaderProgram;
import spindrift.renderer.gl.ShaderVariants;
import spindrift.renderer.gl.Texture;
import spindrift.simulation.math.ShaderMath;

/** Blurs the scene's brightest light: halves it several times, and sums the levels on the way back up. */
final class Bloom implements GlObject {
    /** A level counts by its number of rows, so that the glow has the same shape in a picture of any size. */
    private static final int MIN_ROWS = 8;

    private static final int MAX_ROWS = 360;

    private final GlResources resources = new GlResources();
    private final FullScreenTriangle screen = resources.add(new FullScreenTriangle());
    private final ShaderVariants shader = resources.add(new ShaderVariants("gl/full-screen.vert", "post/bloom.frag"));
    private final List<FrameBuffer> levels = new ArrayList<>();

    /** Returns the blurred light, times the exposure. */
    Texture draw(Texture scene, double exposure) {
        double[] weights = levelWeights(scene.height());
        Texture source = scene;
        for (int i = 0; i < weights.length; i++) {
            level(i).bind(half(source.width()), half(source.height()));
            resample(i == 0 ? shader.use("BRIGHT_PASS") : shader.use(), source, i == 0 ? exposure : 1);
            source = level(i).texture();
        }
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_CONSTANT_ALPHA);
        int last = weights.length - 1;
        for (int i = last - 1; i >= 0; i--) {
            Texture target = level(i).texture();
            level(i).bind(target.width(), target.height());
            glBlendColor(0, 0, 0, (float) weights[i]);
            resample(shader.use(), source, i + 1 == last ? weights[last] : 1);
            source = target;
        }
        glDisable(GL_BLEND);
        return source;
    }

    /** Returns each level's share of the glow, from the largest. They sum to 1. */
    private static double[] levelWeights(int sceneRows) {
        double[] weights = IntStream.iterate(half(sceneRows), rows -> rows > MIN_ROWS, Bloom::half)
                .mapToDouble(rows -> Math.min(rows / (double) MIN_ROWS, MAX_ROWS / (double) rows))
                .map(ratioToLimit -> ShaderMath.saturate(ratioToLimit - 1))
                .toArray();
        double sum = Arrays.stream(weights).sum();
        return sum > 0 ? Arrays.stream(weights).map(weight -> weight / sum).toArray() : new double[] {1};
    }

    private static int half(int side) {
        return (side + 1) / 2;
    }

    private FrameBuffer level(int index) {
        if (index == levels.size()) {
            levels.add(resources.add(FrameBuffer.withoutDepth(Texture.Format.RGBA16F, Texture.Sampling.CLAMP)));
        }
        return levels.get(index);
    }

    private void resample(ShaderProgram program, Texture source, double gain) {
        program.set("source", source);
        program.set("gain", gain);
        screen.draw();
    }

    @Override
    public void close() {
        resources.close();
    }
}
