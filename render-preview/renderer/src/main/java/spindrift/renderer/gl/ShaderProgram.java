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
import static org.lwjgl.opengl.GL33C.glUniformMatrix4fv;
import static org.lwjgl.opengl.GL33C.glUseProgram;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.joml.Matrix4dc;
import org.joml.Vector3dc;

/**
 * A vertex and a fragment shader, with checked uniforms. Setting one that the source does not declare, or with the wrong
 * type, throws. So does drawing while a declared one has never been set. Both checks go by the source and not by what the
 * driver has optimised away, so they give the same result on every machine.
 */
public final class ShaderProgram implements GlObject, Uniforms {
    private static final int INACTIVE = -1;

    /** Follows OpenGL's own current program, which belongs to a context and so to a thread. */
    private static final ThreadLocal<ShaderProgram> CURRENT = new ThreadLocal<>();

    private final int id = glCreateProgram();
    private final String label;
    private final Set<String> files = new HashSet<>();
    private final Map<String, Uniform> uniforms = new HashMap<>();

    /** The uniforms' names without an index or a field. */
    private final Set<String> variables = new HashSet<>();

    private final Set<String> neverSet = new HashSet<>();
    private final Map<String, Integer> textureUnits = new HashMap<>();
    private final float[] matrix = new float[16];

    private record Uniform(String type, int location) {}

    /** Takes two paths under {@code spindrift/renderer}, and the macros to define. */
    public ShaderProgram(String vertexFile, String fragmentFile, String... defines) {
        this(ShaderSource.read(vertexFile, List.of(defines)), ShaderSource.read(fragmentFile, List.of(defines)));
    }

    ShaderProgram(ShaderSource vertex, ShaderSource fragment) {
        label = vertex.name() + " with " + fragment.name();
        attach(GL_VERTEX_SHADER, vertex);
        attach(GL_FRAGMENT_SHADER, fragment);
        glLinkProgram(id);
        if (glGetProgrami(id, GL_LINK_STATUS) == GL_FALSE) {
            throw new IllegalStateException(label + " did not link: " + glGetProgramInfoLog(id));
        }
        findUniforms(vertex);
        findUniforms(fragment);
    }

    private void findUniforms(ShaderSource source) {
        files.addAll(source.files());
        UniformDeclarations.parse(source.text()).forEach((name, type) -> {
            uniforms.put(name, new Uniform(type, glGetUniformLocation(id, name)));
            variables.add(variableOf(name));
            neverSet.add(name);
        });
    }

    /** Makes this the program that draws and that takes uniforms. */
    public ShaderProgram use() {
        glUseProgram(id);
        CURRENT.set(this);
        return this;
    }

    @Override
    public boolean includes(String file) {
        return files.contains(file);
    }

    public void set(String name, boolean value) {
        glUniform1i(locate(name, "bool"), value ? 1 : 0);
    }

    @Override
    public void setInt(String name, int value) {
        glUniform1i(locate(name, "int"), value);
    }

    @Override
    public void set(String name, double value) {
        glUniform1f(locate(name, "float"), (float) value);
    }

    @Override
    public void set(String name, double x, double y) {
        glUniform2f(locate(name, "vec2"), (float) x, (float) y);
    }

    @Override
    public void set(String name, Vector3dc value) {
        glUniform3f(locate(name, "vec3"), (float) value.x(), (float) value.y(), (float) value.z());
    }

    public void set(String name, Matrix4dc value) {
        glUniformMatrix4fv(locate(name, "mat4"), false, value.get(matrix));
    }

    public void set(String name, BindableTexture texture) {
        int location = locate(name, texture.samplerType());
        if (location != INACTIVE) {
            int unit = textureUnits.computeIfAbsent(name, unused -> textureUnits.size() + 1);
            texture.bind(unit);
            glUniform1i(location, unit);
        }
    }

    @Override
    public void allowUnset(String... names) {
        for (String name : names) {
            if (!variables.contains(name)) {
                throw undeclared(name);
            }
            if (!neverSet.isEmpty()) {
                neverSet.removeIf(uniform -> variableOf(uniform).equals(name));
            }
        }
    }

    /** Throws if the current program has a uniform that was never set. Every draw call does this first. */
    static void checkUniformsAreSet() {
        ShaderProgram program = CURRENT.get();
        if (program == null) {
            throw new IllegalStateException("No shader program is in use");
        }
        if (!program.neverSet.isEmpty()) {
            throw new IllegalStateException(
                    program.label + " has uniforms that were never set: " + new TreeSet<>(program.neverSet));
        }
    }

    /** Checks a uniform's name and type, records that it is set, and returns its location. */
    private int locate(String name, String type) {
        Uniform uniform = uniforms.get(name);
        if (uniform == null) {
            throw undeclared(name);
        }
        if (!uniform.type.equals(type)) {
            throw new IllegalArgumentException(label + " declares " + name + " as " + uniform.type + ", not " + type);
        }
        neverSet.remove(name);
        return uniform.location;
    }

    private IllegalArgumentException undeclared(String name) {
        return new IllegalArgumentException(label + " declares no uniform named " + name);
    }

    static String variableOf(String uniform) {
        return uniform.split("[\\[.]", 2)[0];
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
        if (equals(CURRENT.get())) {
            CURRENT.remove();
        }
        glDeleteProgram(id);
    }
}
