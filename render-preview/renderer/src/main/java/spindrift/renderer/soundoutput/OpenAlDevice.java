package spindrift.renderer.soundoutput;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALC10;
import org.lwjgl.openal.ALC11;
import org.lwjgl.openal.ALCCapabilities;
import org.lwjgl.openal.EXTDisconnect;
import org.lwjgl.openal.EXTThreadLocalContext;
import org.lwjgl.openal.SOFTLoopback;
import org.lwjgl.openal.SOFTOutputLimiter;
import org.lwjgl.openal.SOFTReopenDevice;
import org.lwjgl.system.MemoryUtil;
import spindrift.simulation.io.sound.SoundClip;

/** An OpenAL context, current on the thread that opened it: a sound card, or a loopback that renders into memory. */
final class OpenAlDevice implements AutoCloseable {
    private final long device;
    private final long context;
    private final int[] attributes;

    private OpenAlDevice(long device, int... format) throws NoSoundException {
        if (device == MemoryUtil.NULL) {
            throw new NoSoundException("no sound card answered", null);
        }
        this.device = device;
        ALCCapabilities capabilities = ALC.createCapabilities(device);
        // The limiter keeps a broadside in a hurricane from clipping.
        attributes = IntStream.concat(
                        Arrays.stream(format),
                        IntStream.of(SOFTOutputLimiter.ALC_OUTPUT_LIMITER_SOFT, ALC10.ALC_TRUE, 0))
                .toArray();
        context = ALC10.alcCreateContext(device, attributes);
        if (context == MemoryUtil.NULL) {
            ALC10.alcCloseDevice(device);
            throw new NoSoundException("the sound card could not be set up", null);
        }
        EXTThreadLocalContext.alcSetThreadContext(context);
        AL.createCapabilities(capabilities);
    }

    static OpenAlDevice soundCard() throws NoSoundException {
        try {
            return new OpenAlDevice(ALC10.alcOpenDevice((ByteBuffer) null));
        } catch (LinkageError | IllegalStateException e) {
            throw notLoaded(e);
        }
    }

    /** Opens a device that renders stereo floats at {@link SoundClip#RATE}. */
    static OpenAlDevice loopback() throws NoSoundException {
        try {
            return new OpenAlDevice(
                    SOFTLoopback.alcLoopbackOpenDeviceSOFT((ByteBuffer) null),
                    ALC10.ALC_FREQUENCY,
                    SoundClip.RATE,
                    SOFTLoopback.ALC_FORMAT_CHANNELS_SOFT,
                    SOFTLoopback.ALC_STEREO_SOFT,
                    SOFTLoopback.ALC_FORMAT_TYPE_SOFT,
                    SOFTLoopback.ALC_FLOAT_SOFT);
        } catch (LinkageError | IllegalStateException e) {
            throw notLoaded(e);
        }
    }

    /** Returns the device's name and the library's version. */
    String describe() {
        return ALC10.alcGetString(device, ALC11.ALC_ALL_DEVICES_SPECIFIER) + "; OpenAL "
                + AL10.alGetString(AL10.AL_VERSION);
    }

    /** Returns false once the card has gone, as headphones do that are unplugged. It does not come back by itself. */
    boolean isConnected() {
        return ALC10.alcGetInteger(device, EXTDisconnect.ALC_CONNECTED) != ALC10.ALC_FALSE;
    }

    /** Moves the context, with its sources and buffers, to the system's default card. Returns false if there is none. */
    boolean reopen() {
        return SOFTReopenDevice.alcReopenDeviceSOFT(device, (ByteBuffer) null, attributes);
    }

    private static NoSoundException notLoaded(Throwable cause) {
        return new NoSoundException("OpenAL did not load (" + cause.getMessage() + ")", cause);
    }

    /** Renders interleaved stereo samples from a loopback device. */
    void render(float[] samples) {
        SOFTLoopback.alcRenderSamplesSOFT(device, samples, samples.length / 2);
    }

    @Override
    public void close() {
        AL.setCurrentThread(null);
        EXTThreadLocalContext.alcSetThreadContext(MemoryUtil.NULL);
        ALC10.alcDestroyContext(context);
        ALC10.alcCloseDevice(device);
    }
}
