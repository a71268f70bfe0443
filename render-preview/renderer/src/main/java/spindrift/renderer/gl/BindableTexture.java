package spindrift.renderer.gl;

/** What a shader's sampler can read. */
public interface BindableTexture {
    void bind(int unit);
}
