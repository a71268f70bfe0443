package spindrift.renderer.gl;

import org.jspecify.annotations.Nullable;
import org.lwjgl.system.Platform;

/** Thrown when OpenGL 3.3 is not available. The message says why, and what to install. */
public final class NoGlException extends Exception {
    NoGlException(String reason, @Nullable Throwable cause) {
        super("OpenGL 3.3 is not available: " + reason + ".\n" + installAdvice(), cause);
    }

    NoGlException(String reason) {
        this(reason, null);
    }

    private static String installAdvice() {
        return switch (Platform.get()) {
            case WINDOWS ->
                "Install your graphics card maker's driver. Without a card, put Mesa's opengl32.dll beside java.exe.";
            case MACOSX -> "macOS brings its own OpenGL; a virtual machine may need graphics acceleration switched on.";
            default ->
                "Install Mesa's EGL drivers. On Debian and Ubuntu: sudo apt install libegl1 libegl-mesa0 libgl1-mesa-dri";
        };
    }
}
