package spindrift.renderer.soundoutput;

import org.jspecify.annotations.Nullable;

/** This machine gives no OpenAL, or no device to play on. */
public final class NoSoundException extends Exception {
    NoSoundException(String reason, @Nullable Throwable cause) {
        super("No sound: " + reason + ".", cause);
    }
}
