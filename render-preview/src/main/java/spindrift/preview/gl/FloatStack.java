package spindrift.preview.gl;

import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_LINEAR_MIPMAP_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA32F;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D_ARRAY;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glGenerateMipmap;
import static org.lwjgl.opengl.GL33C.glTexImage3D;
import static org.lwjgl.opengl.GL33C.glTexParameteri;
import static org.lwjgl.opengl.GL33C.glTexSubImage3D;

import java.nio.ByteBuffer;

/** Square, tiling float textures of one size, with mipmaps. */
public final class FloatStack implements GlObject, Sampled {
    private final int id = glGenTextures();
    private final int layers;
    private int size;

    public FloatStack(int layers) {
        this.layers = layers;
        bind(0);
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    }

    /** Takes four floats for each texel. A change of size loses the other layers. */
    public void upload(int layer, int side, float[] texels) {
        bind(0);
        if (side != size) {
            size = side;
            glTexImage3D(
                    GL_TEXTURE_2D_ARRAY, 0, GL_RGBA32F, side, side, layers, 0, GL_RGBA, GL_FLOAT, (ByteBuffer) null);
        }
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, layer, side, side, 1, GL_RGBA, GL_FLOAT, texels);
        glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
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
