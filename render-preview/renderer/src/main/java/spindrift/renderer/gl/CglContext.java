package spindrift.renderer.gl;

import static org.lwjgl.system.MemoryUtil.NULL;

import org.lwjgl.PointerBuffer;
import org.lwjgl.opengl.CGL;
import org.lwjgl.system.MemoryStack;

/** The context on macOS, which needs neither a window nor the first thread. */
final class CglContext {
    private CglContext() {}

    /** Returns what destroys the context. */
    static Runnable makeCurrent() throws NoGlException {
        // Asked for the 3.2 core profile, macOS gives the newest core version that it has.
        int[] wanted = {CGL.kCGLPFAOpenGLProfile, CGL.kCGLOGLPVersion_3_2_Core, CGL.kCGLPFAAllowOfflineRenderers, 0};
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer format = stack.callocPointer(1);
            require(CGL.CGLChoosePixelFormat(wanted, format, new int[1]));
            if (format.get(0) == NULL) {
                throw new NoGlException("no renderer has a core profile");
            }
            PointerBuffer created = stack.callocPointer(1);
            int result = CGL.CGLCreateContext(format.get(0), NULL, created);
            CGL.CGLDestroyPixelFormat(format.get(0));
            require(result);
            long context = created.get(0);
            require(CGL.CGLSetCurrentContext(context));
            return () -> {
                CGL.CGLSetCurrentContext(NULL);
                CGL.CGLDestroyContext(context);
            };
        }
    }

    private static void require(int result) throws NoGlException {
        if (result != CGL.kCGLNoError) {
            throw new NoGlException("CGL reported " + CGL.CGLErrorString(result));
        }
    }
}
