package spindrift.renderer.gl;

import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_LINEAR_MIPMAP_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA32F;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D_ARRAY;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glTexImage3D;
import static org.lwjgl.opengl.GL33C.glTexParameteri;
import static org.lwjgl.opengl.GL33C.glTexSubImage3D;

import java.nio.ByteBuffer;

/** Square, tiling textures of one size, with mipmaps, which take only one of a shader's sixteen units. */
public final class TextureArray implements GlObject, BindableTexture {
    private final int id = glGenTextures();
    private final Mipmaps mipmaps = new Mipmaps();
    private final int layers;
    private int size;

    public TextureArray(int layers) {
        this.layers = layers;
        bind(0);
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    }

    /** Takes one int for each texel, with red in the lowest byte. A change of size loses the other layers. */
    public void upload(int layer, int side, int[] texels) {
        allocate(GL_RGBA8, side);
        mipmaps.upload(
                texels,
                side,
                (level, width, levelTexels) -> glTexSubImage3D(
                        GL_TEXTURE_2D_ARRAY,
                        level,
                        0,
                        0,
                        layer,
                        width,
                        width,
                        1,
                        GL_RGBA,
                        GL_UNSIGNED_BYTE,
                        levelTexels));
    }

    /** Takes four floats for each texel. All layers must have the same format. */
    public void upload(int layer, int side, float[] texels) {
        allocate(GL_RGBA32F, side);
        mipmaps.upload(
                texels,
                side,
                (level, width, levelTexels) -> glTexSubImage3D(
                        GL_TEXTURE_2D_ARRAY, level, 0, 0, layer, width, width, 1, GL_RGBA, GL_FLOAT, levelTexels));
    }

    private void allocate(int format, int side) {
        bind(0);
        for (int level = 0; side != size && side >> level > 0; level++) {
            glTexImage3D(
                    GL_TEXTURE_2D_ARRAY,
                    level,
                    format,
                    side >> level,
                    side >> level,
                    layers,
                    0,
                    GL_RGBA,
                    GL_FLOAT,
                    (ByteBuffer) null);
        }
        size = side;
    }

    @Override
    public String samplerType() {
        return "sampler2DArray";
    }

    @Override
    public void bind(int unit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D_ARRAY, id);
    }

    @Override
    public void close() {
        glDeleteTextures(id);
    }
}
