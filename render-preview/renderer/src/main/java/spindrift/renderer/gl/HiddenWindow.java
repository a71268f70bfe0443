package spindrift.renderer.gl;

import static org.lwjgl.system.MemoryUtil.NULL;

import java.util.concurrent.CompletableFuture;
import org.lwjgl.system.windows.MSG;
import org.lwjgl.system.windows.User32;
import org.lwjgl.system.windows.WindowsLibrary;
import spindrift.simulation.threads.Threads;

/**
 * A window on Windows that is never shown. It has a thread of its own to answer messages: another program's broadcast waits
 * for every window, and the thread that draws may sleep for hours.
 */
record HiddenWindow(long handle) implements AutoCloseable {
    static HiddenWindow open() throws NoGlException {
        CompletableFuture<Long> created = new CompletableFuture<>();
        Threads.daemon("window messages", () -> run(created)).start();
        long handle = created.join();
        if (handle == NULL) {
            throw new NoGlException("Windows gave no window to draw with");
        }
        return new HiddenWindow(handle);
    }

    private static void run(CompletableFuture<Long> created) {
        int style = User32.WS_POPUP | User32.WS_CLIPCHILDREN | User32.WS_CLIPSIBLINGS;
        long window = NULL;
        try {
            window = User32.CreateWindowEx(
                    null, 0, "STATIC", "Spindrift", style, 0, 0, 1, 1, NULL, NULL, WindowsLibrary.HINSTANCE, NULL);
        } finally {
            created.complete(window);
        }
        if (window != NULL) {
            try (MSG message = MSG.calloc()) {
                while (User32.GetMessage(null, message, NULL, 0, 0)) {
                    User32.DispatchMessage(message);
                }
            }
            User32.DestroyWindow(null, window);
        }
    }

    @Override
    public void close() {
        User32.PostMessage(null, handle, User32.WM_QUIT, 0, 0);
    }
}
