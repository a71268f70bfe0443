package spindrift.preview.scenery;

import java.util.List;
import java.util.Optional;
import spindrift.preview.asset.AssetException;

/** What came of reading one of the artist's files. Each problem names the file, and is fit to show. */
record Loaded<T>(Optional<T> value, List<String> problems) {
    /** Starts the problems that keep a file from being used at all. */
    static final String NOT_USED = "not used";

    interface Reading<T> {
        T run(String reference) throws AssetException;
    }

    static <T> Loaded<T> of(T value) {
        return new Loaded<>(Optional.of(value), List.of());
    }

    static <T> Loaded<T> nothing() {
        return new Loaded<>(Optional.empty(), List.of());
    }

    /** {@code role} is what the file is for, in the artist's words. */
    static <T> Loaded<T> read(String role, String reference, Reading<T> reading) {
        String reason;
        try {
            return of(reading.run(reference));
        } catch (AssetException e) {
            reason = e.getMessage();
        } catch (RuntimeException e) {
            reason = "reading it failed (" + e + ")";
        } catch (OutOfMemoryError e) {
            reason = "there is not enough memory to read it";
        }
        return new Loaded<>(Optional.empty(), List.of(reference + ": " + NOT_USED + " as the " + role + ": " + reason));
    }
}
