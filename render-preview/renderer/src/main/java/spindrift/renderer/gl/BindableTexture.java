package spindrift.renderer.gl;

/** What a shader's sampler can read. */
public interface BindableTexture {
    void bind(int unit);

    /** Returns the GLSL type of the sampler that reads it. */
    String samplerType();
}
