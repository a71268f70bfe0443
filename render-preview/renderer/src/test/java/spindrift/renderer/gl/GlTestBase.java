package spindrift.renderer.gl;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;

/** Opens an OpenGL context for tests that run shaders without a renderer. */
@Tag("draws")
public abstract class GlTestBase {
    private static GlContext context;

    @BeforeAll
    static void openContext() throws NoGlException {
        context = GlContext.open();
    }

    @AfterAll
    static void closeContext() {
        context.close();
    }
}
