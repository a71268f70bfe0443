package spindrift.preview.gl;

/** What a shader's sampler can read. */
public interface Sampled {
    void bind(int unit);
}
