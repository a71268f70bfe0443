package spindrift.renderer.gl;

import static org.lwjgl.opengl.GL33C.GL_COMPILE_STATUS;
import static org.lwjgl.opengl.GL33C.GL_FALSE;
import static org.lwjgl.opengl.GL33C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL33C.GL_LINK_STATUS;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL33C.glAttachShader;
import static org.lwjgl.opengl.GL33C.glCompileShader;
import static org.lwjgl.opengl.GL33C.glCreateProgram;
import static org.lwjgl.opengl.GL33C.glCreateShader;
import static org.lwjgl.opengl.GL33C.glDeleteProgram;
import static org.lwjgl.opengl.GL33C.glDeleteShader;
import static org.lwjgl.opengl.GL33C.glGetProgramInfoLog;
import static org.lwjgl.opengl.GL33C.glGetProgrami;
import static org.lwjgl.opengl.GL33C.glGetShaderInfoLog;
import static org.lwjgl.opengl.GL33C.glGetShaderi;
import static org.lwjgl.opengl.GL33C.glGetUniformLocation;
import static org.lwjgl.opengl.GL33C.glLinkProgram;
import static org.lwjgl.opengl.GL33C.glShaderSource;
import static org.lwjgl.opengl.GL33C.glUniform1f;
import static org.lwjgl.opengl.GL33C.glUniform1i;
import static org.lwjgl.opengl.GL33C.glUniform2f;
import static org.lwjgl.opengl.GL33C.glUniform3f;
import static org.lwjgl.opengl.GL33C.glUniform4f;
import static org.lwjgl.opengl.GL33C.glUniformMatrix4fv;
import static org.lwjgl.opengl.GL33C.glUseProgram;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4dc;
import org.joml.Vector3dc;

/** A vertex and a fragment shader. Setting a uniform that they do not use does nothing. */
public final class ShaderProgram implements GlObject {
    private final int id = glCreateProgram();
    private final Map<String, Integer> locations = new HashMap<>();
    private final Map<String, Integer> units = new HashMap<>();
    private final float[] matrix = new float[16];

    /** Takes two files of the {@code shaders} folder, and macros such as {@code "SLICES 8"}. */
    public ShaderProgram(String vertexFile, String fragmentFile, String... defines) {
        attach(GL_VERTEX_SHADER, new ShaderSource(vertexFile, List.of(defines)));
        attach(GL_FRAGMENT_SHADER, new ShaderSource(fragmentFile, List.of(defines)));
        glLinkProgram(id);
        if (glGetProgrami(id, GL_LINK_STATUS) == GL_FALSE) {
            throw new IllegalStateException(fragmentFile + " did not link: " + glGetProgramInfoLog(id));
        }
    }

    /** Makes this the program that draws and that takes uniforms. */
    public ShaderProgram use() {
        glUseProgram(id);
        return this;
    }

    public void set(String name, double value) {
        glUniform1f(location(name), (float) value);
    }

    public void set(String name, double x, double y) {
        glUniform2f(location(name), (float) x, (float) y);
    }

    public void set(String name, Vector3dc value) {
        glUniform3f(location(name), (float) value.x(), (float) value.y(), (float) value.z());
    }

    public void set(String name, double x, double y, double z, double w) {
        glUniform4f(location(name), (float) x, (float) y, (float) z, (float) w);
    }

    public void set(String name, Matrix4dc value) {
        glUniformMatrix4fv(location(name), false, value.get(matrix));
    }

    public void set(String name, BindableTexture texture) {
        if (location(name) >= 0) {
            int unit = units.computeIfAbsent(name, unused -> units.size() + 1);
            texture.bind(unit);
            glUniform1i(location(name), unit);
        }
    }

    private int location(String name) {
        return locations.computeIfAbsent(name, unused -> glGetUniformLocation(id, name));
    }

    private void attach(int type, ShaderSource source) {
        int shader = glCreateShader(type);
        glShaderSource(shader, source.text());
        glCompileShader(shader);
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw new IllegalStateException(source.files() + " did not compile: " + glGetShaderInfoLog(shader));
        }
        glAttachShader(id, shader);
        glDeleteShader(shader);
    }

    @Override
    public void close() {
        glDeleteProgram(id);
    }
}
