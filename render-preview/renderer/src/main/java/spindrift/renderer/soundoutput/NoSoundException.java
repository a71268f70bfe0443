package spindrift.renderer.soundoutput;

import org.jspecify.annotations.Nullable;

/** Thrown when OpenAL or a playback device is not available. */
public final class NoSoundException extends Exception {
    NoSoundException(String reason, @Nullable Throwable cause) {
        super("No sound: " + reason + ".", cause);
    }
}
