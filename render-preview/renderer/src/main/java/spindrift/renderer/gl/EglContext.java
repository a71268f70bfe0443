package spindrift.renderer.gl;

import static org.lwjgl.egl.EGL15.EGL_CONTEXT_MAJOR_VERSION;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_MINOR_VERSION;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_OPENGL_PROFILE_MASK;
import static org.lwjgl.egl.EGL15.EGL_DEFAULT_DISPLAY;
import static org.lwjgl.egl.EGL15.EGL_EXTENSIONS;
import static org.lwjgl.egl.EGL15.EGL_NONE;
import static org.lwjgl.egl.EGL15.EGL_NO_CONTEXT;
import static org.lwjgl.egl.EGL15.EGL_NO_DISPLAY;
import static org.lwjgl.egl.EGL15.EGL_NO_SURFACE;
import static org.lwjgl.egl.EGL15.EGL_OPENGL_API;
import static org.lwjgl.egl.EGL15.EGL_OPENGL_BIT;
import static org.lwjgl.egl.EGL15.EGL_PBUFFER_BIT;
import static org.lwjgl.egl.EGL15.EGL_RENDERABLE_TYPE;
import static org.lwjgl.egl.EGL15.EGL_SURFACE_TYPE;
import static org.lwjgl.egl.EGL15.eglBindAPI;
import static org.lwjgl.egl.EGL15.eglChooseConfig;
import static org.lwjgl.egl.EGL15.eglCreateContext;
import static org.lwjgl.egl.EGL15.eglDestroyContext;
import static org.lwjgl.egl.EGL15.eglGetDisplay;
import static org.lwjgl.egl.EGL15.eglInitialize;
import static org.lwjgl.egl.EGL15.eglMakeCurrent;
import static org.lwjgl.egl.EGL15.eglReleaseThread;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGL15;
import org.lwjgl.egl.EGLCapabilities;
import org.lwjgl.egl.EXTDeviceEnumeration;
import org.lwjgl.egl.EXTDeviceQuery;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;

/** The context on Linux: a graphics card if one answers, else Mesa with no surface. Neither needs a display. */
final class EglContext {
    private static final int PLATFORM_DEVICE = 0x313F;
    private static final int PLATFORM_SURFACELESS = 0x31DD;
    private static final int MAX_DEVICES = 16;

    private EglContext() {}

    /** Returns what destroys the context. */
    static Runnable makeCurrent() throws NoGlException {
        Configuration.OPENGL_CONTEXT_API.set("EGL");
        // LWJGL's own wrapper refuses the null display that the surfaceless platform needs.
        long getDisplay = EGL.getCapabilities().eglGetPlatformDisplayEXT;
        if (getDisplay == NULL) {
            throw new NoGlException("EGL has no driver");
        }
        for (long device : hardwareDevices()) {
            Optional<Runnable> context = tryDisplay(JNI.callPPP(PLATFORM_DEVICE, device, NULL, getDisplay));
            if (context.isPresent()) {
                return context.get();
            }
        }
        return tryDisplay(JNI.callPPP(PLATFORM_SURFACELESS, NULL, NULL, getDisplay))
                .or(() -> tryDisplay(eglGetDisplay(EGL_DEFAULT_DISPLAY)))
                .orElseThrow(() -> new NoGlException("no EGL driver gave a core context"));
    }

    private static List<Long> hardwareDevices() {
        EGLCapabilities client = EGL.getCapabilities();
        List<Long> hardware = new ArrayList<>();
        if (client.eglQueryDevicesEXT == NULL || client.eglQueryDeviceStringEXT == NULL) {
            return hardware;
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer devices = stack.mallocPointer(MAX_DEVICES);
            int[] count = {0};
            EXTDeviceEnumeration.eglQueryDevicesEXT(devices, count);
            for (int i = 0; i < count[0]; i++) {
                String extensions = EXTDeviceQuery.eglQueryDeviceStringEXT(devices.get(i), EGL_EXTENSIONS);
                if (extensions != null && !extensions.contains("EGL_MESA_device_software")) {
                    hardware.add(devices.get(i));
                }
            }
        }
        return hardware;
    }

    private static Optional<Runnable> tryDisplay(long display) {
        if (display == EGL_NO_DISPLAY
                || !eglInitialize(display, new int[1], new int[1])
                || !eglBindAPI(EGL_OPENGL_API)) {
            return Optional.empty();
        }
        long context = createContext(display);
        if (context == EGL_NO_CONTEXT) {
            return Optional.empty();
        }
        if (!eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
            eglDestroyContext(display, context);
            return Optional.empty();
        }
        // The display is not terminated: the whole process shares it, and another thread may be drawing.
        return Optional.of(() -> {
            eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
            eglDestroyContext(display, context);
            eglReleaseThread();
        });
    }

    private static long createContext(long display) {
        int[] wanted = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE};
        int[] attributes = {
            EGL_CONTEXT_MAJOR_VERSION,
            3,
            EGL_CONTEXT_MINOR_VERSION,
            3,
            EGL_CONTEXT_OPENGL_PROFILE_MASK,
            EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
            EGL15.EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY,
            EGL15.EGL_LOSE_CONTEXT_ON_RESET,
            EGL_NONE
        };
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer config = stack.mallocPointer(1);
            int[] count = {0};
            if (!eglChooseConfig(display, wanted, config, count) || count[0] == 0) {
                return EGL_NO_CONTEXT;
            }
            long context = eglCreateContext(display, config.get(0), EGL_NO_CONTEXT, attributes);
            if (context != EGL_NO_CONTEXT) {
                return context;
            }
            // The driver cannot report resets, so the list now ends before that pair.
            attributes[attributes.length - 3] = EGL_NONE;
            return eglCreateContext(display, config.get(0), EGL_NO_CONTEXT, attributes);
        }
    }
}
