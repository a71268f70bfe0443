package spindrift.renderer.gl;

import static org.lwjgl.opengl.GL33C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL33C.GL_COMPARE_REF_TO_TEXTURE;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_COMPONENT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_COMPONENT24;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_LINEAR_MIPMAP_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_R32F;
import static org.lwjgl.opengl.GL33C.GL_R8;
import static org.lwjgl.opengl.GL33C.GL_RED;
import static org.lwjgl.opengl.GL33C.GL_REPEAT;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA16F;
import static org.lwjgl.opengl.GL33C.GL_RGBA32F;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_COMPARE_MODE;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MAG_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glCopyTexSubImage2D;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glGenerateMipmap;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glTexParameteri;
import static org.lwjgl.opengl.GL33C.glTexSubImage2D;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.IntFunction;
import spindrift.simulation.io.image.ArgbImage;

/** A two-dimensional texture. */
public final class Texture implements GlObject, BindableTexture {
    public enum Format {
        RGBA8(GL_RGBA8, GL_RGBA),
        RGBA16F(GL_RGBA16F, GL_RGBA),
        RGBA32F(GL_RGBA32F, GL_RGBA),
        R8(GL_R8, GL_RED),
        R32F(GL_R32F, GL_RED),
        /** For a {@code sampler2DShadow}. */
        DEPTH(GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT),
        /** Depth that a {@code sampler2D} reads as a number. */
        DEPTH_VALUES(GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT);

        private final int code;
        private final int channels;

        Format(int code, int channels) {
            this.code = code;
            this.channels = channels;
        }
    }

    public enum Sampling {
        /** Repeats, and has mipmaps. */
        REPEAT_MIPMAPPED(GL_REPEAT, GL_LINEAR_MIPMAP_LINEAR),

        /** Clamps to the edge, and has mipmaps. */
        CLAMP_MIPMAPPED(GL_CLAMP_TO_EDGE, GL_LINEAR_MIPMAP_LINEAR),

        /** Repeats. */
        REPEAT(GL_REPEAT, GL_LINEAR),

        /** Clamps to the edge. */
        CLAMP(GL_CLAMP_TO_EDGE, GL_LINEAR),

        /** Clamps to the edge, with no filtering. */
        NEAREST(GL_CLAMP_TO_EDGE, GL_NEAREST);

        private final int wrap;
        private final int filter;
        private final boolean mipmapped;

        Sampling(int wrap, int filter) {
            this.wrap = wrap;
            this.filter = filter;
            mipmapped = filter == GL_LINEAR_MIPMAP_LINEAR;
        }
    }

    private final int id = glGenTextures();
    private final Format format;
    private final Sampling sampling;
    private final Mipmaps mipmaps = new Mipmaps();
    private int width;
    private int height;

    public Texture(Format format, Sampling sampling, int width, int height) {
        this.format = format;
        this.sampling = sampling;
        bindForChange();
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, sampling.wrap);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, sampling.wrap);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, sampling.filter);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, sampling.mipmapped ? GL_LINEAR : sampling.filter);
        if (format == Format.DEPTH) {
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        }
        resize(width, height);
    }

    /** Returns a model's texture, which repeats and has mipmaps. */
    public static Texture ofImage(ArgbImage image) {
        Texture texture = new Texture(Format.RGBA8, Sampling.REPEAT_MIPMAPPED, image.width(), image.height());
        texture.upload(Arrays.stream(image.pixels())
                .map(argb -> Integer.reverseBytes(Integer.rotateLeft(argb, 8)))
                .toArray());
        return texture;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Gives the texture a new size, and undefined content, unless it has that size already. */
    public void resize(int newWidth, int newHeight) {
        if (newWidth != width || newHeight != height) {
            width = newWidth;
            height = newHeight;
            bindForChange();
            glTexImage2D(GL_TEXTURE_2D, 0, format.code, width, height, 0, format.channels, GL_FLOAT, (ByteBuffer) null);
            // This makes room for the smaller levels.
            generateMipmaps();
        }
    }

    /** Takes one int for each texel, with red in the lowest byte.  */
    public void upload(int[] texels) {
        bindForChange();
        if (isPowerOfTwoSquare()) {
            mipmaps.upload(
                    texels,
                    width,
                    (level, size, levelTexels) -> glTexSubImage2D(
                            GL_TEXTURE_2D, level, 0, 0, size, size, GL_RGBA, GL_UNSIGNED_BYTE, levelTexels));
        } else {
            glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, texels);
            generateMipmaps();
        }
    }

    /** Takes the floats of one row after another, so that the whole need never be in memory twice. */
    public void upload(IntFunction<float[]> rows) {
        bindForChange();
        for (int row = 0; row < height; row++) {
            glTexSubImage2D(GL_TEXTURE_2D, 0, 0, row, width, 1, format.channels, GL_FLOAT, rows.apply(row));
        }
        generateMipmaps();
    }

    /** Takes a float for each channel of each texel. */
    public void upload(float[] texels) {
        bindForChange();
        if (isPowerOfTwoSquare() && format == Format.RGBA32F) {
            mipmaps.upload(
                    texels,
                    width,
                    (level, size, levelTexels) ->
                            glTexSubImage2D(GL_TEXTURE_2D, level, 0, 0, size, size, GL_RGBA, GL_FLOAT, levelTexels));
        } else {
            glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, height, format.channels, GL_FLOAT, texels);
            generateMipmaps();
        }
    }

    /** Copies the render target, which has this size: its depth if this is a depth texture, and else its colour. */
    public void copyRenderTarget(int targetWidth, int targetHeight) {
        resize(targetWidth, targetHeight);
        bindForChange();
        glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, width, height);
    }

    private boolean isPowerOfTwoSquare() {
        return sampling.mipmapped && width == height && Integer.bitCount(width) == 1;
    }

    public void generateMipmaps() {
        if (sampling.mipmapped) {
            bindForChange();
            glGenerateMipmap(GL_TEXTURE_2D);
        }
    }

    int id() {
        return id;
    }

    @Override
    public String samplerType() {
        return format == Format.DEPTH ? "sampler2DShadow" : "sampler2D";
    }

    @Override
    public void bind(int unit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, id);
    }

    /** Programs count their units from 1, so a change never unbinds what they read. */
    private void bindForChange() {
        bind(0);
    }

    @Override
    public void close() {
        glDeleteTextures(id);
    }
}
