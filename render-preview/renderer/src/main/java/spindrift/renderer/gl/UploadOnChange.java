package spindrift.renderer.gl;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Sends a value to the GPU whenever it differs from the one that was sent last. */
public final class UploadOnChange<T> {
    private final Consumer<T> upload;
    private @Nullable T uploaded;

    public UploadOnChange(Consumer<T> upload) {
        this.upload = upload;
    }

    public void set(T value) {
        if (!value.equals(uploaded)) {
            upload.accept(value);
            uploaded = value;
        }
    }
}
