package spindrift.renderer.gl;

import org.joml.Vector3dc;

/** Takes the numbers that shaders read. It is a {@link ShaderProgram}, or a table that is exported for a game engine. */
public interface Uniforms {
    /** Returns whether a file is part of the shader. Code that serves many shaders sets a file's uniforms if it is. */
    boolean includes(String file);

    void setInt(String name, int value);

    void set(String name, double value);

    void set(String name, double x, double y);

    void set(String name, Vector3dc value);

    /** Allows drawing without uniforms that will not be read. The name of an array or a struct covers all of it. */
    void allowUnset(String... names);
}
