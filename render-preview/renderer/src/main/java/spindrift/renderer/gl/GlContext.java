package spindrift.renderer.gl;

import static org.lwjgl.opengl.GL33C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL33C.GL_OUT_OF_MEMORY;
import static org.lwjgl.opengl.GL33C.GL_RENDERER;
import static org.lwjgl.opengl.GL33C.GL_VENDOR;
import static org.lwjgl.opengl.GL33C.GL_VERSION;
import static org.lwjgl.opengl.GL33C.glCreateProgram;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGenFramebuffers;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glGetError;
import static org.lwjgl.opengl.GL33C.glGetString;

import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.lwjgl.opengl.ARBRobustness;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.Platform;

/** An OpenGL 3.3 core context with no window, current on the thread that opened it. */
public final class GlContext implements AutoCloseable {
    private static final Pattern SOFTWARE_DEVICE =
            Pattern.compile("llvmpipe|softpipe|swiftshader|software|basic render", Pattern.CASE_INSENSITIVE);

    private static final Pattern INTEGRATED_DEVICE = Pattern.compile(
            "Intel(?!.*Arc.* [AB]\\d{3})|Radeon(\\(TM\\))? ((RX )?Vega \\d{1,2} Graphics|Graphics|\\d{3}M)");

    private final Runnable destroy;

    private GlContext(Runnable destroy) {
        this.destroy = destroy;
    }

    public static GlContext open() throws NoGlException {
        try {
            Runnable destroy =
                    switch (Platform.get()) {
                        case WINDOWS -> WglContext.makeCurrent();
                        case MACOSX -> CglContext.makeCurrent();
                        default -> EglContext.makeCurrent();
                    };
            if (!GL.createCapabilities().OpenGL33) {
                String version = glGetString(GL_VERSION);
                destroy.run();
                throw new NoGlException("the driver offers only " + version);
            }
            return new GlContext(destroy);
        } catch (LinkageError | IllegalStateException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            throw new NoGlException("its library did not load (" + cause.getMessage() + ")", e);
        }
    }

    /** Returns the driver's name for the device that draws. */
    public String renderer() {
        return String.valueOf(glGetString(GL_RENDERER));
    }

    /** Returns whether the driver draws on the CPU. */
    public boolean isSoftware() {
        return SOFTWARE_DEVICE.matcher(renderer()).find();
    }

    /** Returns whether the device is part of the processor, which a laptop prefers even if it has a faster one. */
    public static boolean isIntegrated(String renderer) {
        return INTEGRATED_DEVICE.matcher(renderer).find();
    }

    /** Throws if a call since the last check failed, or the driver was reset, which empties every texture. */
    public static void check() {
        if (GL.getCapabilities().GL_ARB_robustness && ARBRobustness.glGetGraphicsResetStatusARB() != GL_NO_ERROR) {
            throw new IllegalStateException("the graphics driver was reset");
        }
        int error = glGetError();
        if (error != GL_NO_ERROR) {
            String name = error == GL_OUT_OF_MEMORY ? "out of memory" : "0x" + Integer.toHexString(error);
            throw new IllegalStateException("OpenGL error: " + name);
        }
    }

    /** Returns the driver's vendor and version. */
    public String driver() {
        return glGetString(GL_VENDOR) + ", OpenGL " + glGetString(GL_VERSION);
    }

    /** Counts the textures, buffers, framebuffers and programs that exist, for finding leaks. */
    public int objectCount() {
        return count(glGenTextures(), GL33C::glDeleteTextures, GL33C::glIsTexture)
                + count(glGenBuffers(), GL33C::glDeleteBuffers, GL33C::glIsBuffer)
                + count(glGenFramebuffers(), GL33C::glDeleteFramebuffers, GL33C::glIsFramebuffer)
                + count(glCreateProgram(), GL33C::glDeleteProgram, GL33C::glIsProgram);
    }

    /** A driver gives out either the lowest free name or a new highest, so all lie below a fresh one or not far above. */
    private static int count(int fresh, IntConsumer delete, IntPredicate exists) {
        delete.accept(fresh);
        return (int) IntStream.range(1, fresh + 1000).filter(exists).count();
    }

    @Override
    public void close() {
        GL.setCapabilities(null);
        destroy.run();
    }
}
