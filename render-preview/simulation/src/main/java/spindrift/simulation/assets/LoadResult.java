package spindrift.simulation.assets;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import spindrift.simulation.io.AssetException;

/** The result of reading one of the artist's files. Each problem is a message for the artist that names the file. */
public record LoadResult<T>(Optional<T> value, List<String> problems) {
    /** The first words of a problem that keeps a file from being used at all. */
    public static final String NOT_USED = "not used";

    public interface Reader<T> {
        T read(String reference) throws AssetException;
    }

    /** Reads a file that can be used in spite of some problems. */
    public interface WarningReader<T> {
        T read(String reference, Consumer<String> warnings) throws AssetException;
    }

    public static <T> LoadResult<T> of(T value) {
        return new LoadResult<>(Optional.of(value), List.of());
    }

    public static <T> LoadResult<T> empty() {
        return new LoadResult<>(Optional.empty(), List.of());
    }

    /**
     * Reads a file, and turns any failure into a problem. {@code role} is what the file is for, in the artist's words.
     */
    public static <T> LoadResult<T> read(String role, String reference, Reader<T> reader) {
        String reason;
        try {
            return of(reader.read(reference));
        } catch (AssetException e) {
            reason = e.getMessage();
        } catch (RuntimeException e) {
            reason = "reading it failed (" + e + ")";
        } catch (OutOfMemoryError e) {
            reason = "there is not enough memory to read it";
        }
        return new LoadResult<>(
                Optional.empty(), List.of(reference + ": " + NOT_USED + " as the " + role + ": " + reason));
    }

    /** The same, with the reader's warnings as problems too. */
    public static <T> LoadResult<T> readWithWarnings(String role, String reference, WarningReader<T> reader) {
        List<String> problems = new ArrayList<>();
        LoadResult<T> result =
                read(role, reference, file -> reader.read(file, warning -> problems.add(file + ": " + warning)));
        problems.addAll(result.problems);
        return new LoadResult<>(result.value, problems);
    }
}
