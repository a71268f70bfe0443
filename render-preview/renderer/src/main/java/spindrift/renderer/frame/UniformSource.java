package spindrift.renderer.frame;

import spindrift.renderer.gl.ShaderProgram;

/** Something that sets a group of uniforms. */
@FunctionalInterface
public interface UniformSource {
    void applyTo(ShaderProgram program);
}
