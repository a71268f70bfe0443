package spindrift.preview.gl;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Sends a value to the GPU whenever it differs from the one that was sent last. */
public final class Upload<T> {
    private final Consumer<T> send;
    private @Nullable T sent;

    public Upload(Consumer<T> send) {
        this.send = send;
    }

    public void require(T value) {
        if (!value.equals(sent)) {
            send.accept(value);
            sent = value;
        }
    }
}
