package spindrift.renderer.gl;

import static org.lwjgl.opengl.WGLARBCreateContext.WGL_CONTEXT_MAJOR_VERSION_ARB;
import static org.lwjgl.opengl.WGLARBCreateContext.WGL_CONTEXT_MINOR_VERSION_ARB;
import static org.lwjgl.opengl.WGLARBCreateContextProfile.WGL_CONTEXT_CORE_PROFILE_BIT_ARB;
import static org.lwjgl.opengl.WGLARBCreateContextProfile.WGL_CONTEXT_PROFILE_MASK_ARB;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.nio.IntBuffer;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.WGL;
import org.lwjgl.opengl.WGLARBCreateContextRobustness;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.windows.GDI32;
import org.lwjgl.system.windows.PIXELFORMATDESCRIPTOR;
import org.lwjgl.system.windows.User32;

/** The context on Windows, which needs a window. */
final class WglContext {
    private WglContext() {}

    /** Returns what destroys the context. */
    static Runnable makeCurrent() throws NoGlException {
        // opengl32.dll must be loaded before a pixel format is set.
        GL.getFunctionProvider();
        HiddenWindow window = HiddenWindow.open();
        long device = User32.GetDC(window.handle());
        Runnable closeWindow = () -> {
            User32.ReleaseDC(window.handle(), device);
            window.close();
        };
        long context = setPixelFormat(device) ? createCoreContext(device) : NULL;
        if (context == NULL || !WGL.wglMakeCurrent(null, device, context)) {
            closeWindow.run();
            throw new NoGlException("the graphics driver gave no core context");
        }
        return () -> {
            destroy(context);
            closeWindow.run();
        };
    }

    private static boolean setPixelFormat(long device) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PIXELFORMATDESCRIPTOR wanted = PIXELFORMATDESCRIPTOR
                    .calloc(stack)
                    .nSize((short) PIXELFORMATDESCRIPTOR.SIZEOF)
                    .nVersion((short) 1)
                    .dwFlags(GDI32.PFD_DRAW_TO_WINDOW | GDI32.PFD_SUPPORT_OPENGL)
                    .iPixelType(GDI32.PFD_TYPE_RGBA)
                    .cColorBits((byte) 32);
            int format = GDI32.ChoosePixelFormat(null, device, wanted);
            return format != 0 && GDI32.SetPixelFormat(null, device, format, wanted);
        }
    }

    /** Only an old-style context can look up the function that makes a core one. */
    private static long createCoreContext(long device) {
        long legacy = WGL.wglCreateContext(null, device);
        if (legacy == NULL) {
            return NULL;
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            boolean current = WGL.wglMakeCurrent(null, device, legacy);
            long create = current ? WGL.wglGetProcAddress(null, "wglCreateContextAttribsARB") : NULL;
            if (create == NULL) {
                return NULL;
            }
            IntBuffer attributes = stack.ints(
                    WGL_CONTEXT_MAJOR_VERSION_ARB,
                    3,
                    WGL_CONTEXT_MINOR_VERSION_ARB,
                    3,
                    WGL_CONTEXT_PROFILE_MASK_ARB,
                    WGL_CONTEXT_CORE_PROFILE_BIT_ARB,
                    WGLARBCreateContextRobustness.WGL_CONTEXT_RESET_NOTIFICATION_STRATEGY_ARB,
                    WGLARBCreateContextRobustness.WGL_LOSE_CONTEXT_ON_RESET_ARB,
                    0);
            long context = JNI.callPPPP(device, NULL, MemoryUtil.memAddress(attributes), create);
            if (context != NULL) {
                return context;
            }
            // The driver cannot report resets, so the list now ends before that pair.
            attributes.put(attributes.limit() - 3, 0);
            return JNI.callPPPP(device, NULL, MemoryUtil.memAddress(attributes), create);
        } finally {
            destroy(legacy);
        }
    }

    private static void destroy(long context) {
        WGL.wglMakeCurrent(null, NULL, NULL);
        WGL.wglDeleteContext(null, context);
    }
}
