package spindrift.renderer.gl;

/** Something that holds OpenGL objects until it is closed. */
public interface GlObject extends AutoCloseable {
    @Override
    void close();
}
