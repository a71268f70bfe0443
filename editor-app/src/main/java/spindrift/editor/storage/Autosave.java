package spindrift.editor.storage;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import spindrift.editor.document.DependencyTracker;
import spindrift.editor.document.Document;
import spindrift.editor.document.Inputs;
import spindrift.presets.Preset;
import spindrift.presets.file.PresetException;
import spindrift.presets.file.PresetJson;
import spindrift.presets.io.AtomicFile;
import spindrift.presets.io.FileErrors;
import spindrift.simulation.threads.Threads;

/**
 * Keeps a copy of unsaved edits on disk, a few seconds old at most. The copy's lock is held for as long as this window
 * lives, so one that nobody holds was left by a crash.
 */
public final class Autosave implements AutoCloseable {
    private static final long SECONDS_BETWEEN_COPIES = 2;

    /** Locks of this process. Closing any other channel to such a file would drop its lock. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path lock;
    private final Consumer<String> onWarning;

    /** The recovered copies that may be deleted after the next successful write. */
    private final Queue<Orphan> replaced = new ConcurrentLinkedQueue<>();

    private final ScheduledExecutorService timer =
            Executors.newSingleThreadScheduledExecutor(work -> Threads.daemon("autosave", work));
    private volatile Optional<Copy> unsaved = Optional.empty();
    private Optional<Copy> written = Optional.empty();
    private boolean failing;
    private boolean closed;
    private @Nullable FileChannel holder;

    /** The unsaved preset, its file, and the version of that file that was edited, if it is known. */
    private record Copy(Preset preset, Optional<Path> file, Optional<Preset> base) {}

    /**
     * An autosave that a crash left behind.
     *
     * @param baseDigest the {@link PresetDigest} of the version of the file that was edited, or empty if it is unknown
     */
    public record Orphan(Preset preset, Optional<Path> file, String baseDigest, Path lock) {
        void delete() {
            try {
                remove(lock);
            } catch (IOException e) {
                Threads.report(new IOException(lock + ": not removed: " + FileErrors.explain(e), e));
            }
        }
    }

    /** {@code onWarning} gets a message when writes start to fail, and an empty string when they work again. It is called on another thread. */
    public Autosave(Document document, Path folder, Consumer<String> onWarning) {
        this.onWarning = onWarning;
        lock = folder.resolve(UUID.randomUUID() + ".lock");
        HELD.add(lock);
        DependencyTracker.watch(in -> unsaved = unsavedCopy(document, in));
        var unused = timer.scheduleWithFixedDelay(
                () -> Threads.runReportingErrors(this::write),
                SECONDS_BETWEEN_COPIES,
                SECONDS_BETWEEN_COPIES,
                TimeUnit.SECONDS);
    }

    private static Optional<Copy> unsavedCopy(Document document, Inputs in) {
        if (!in.get(document.dirty())) {
            return Optional.empty();
        }
        Optional<Preset> base =
                in.get(document.conflict()) ? Optional.empty() : Optional.of(in.get(document.savedValue()));
        return Optional.of(new Copy(in.get(document.value()), in.get(document.file()), base));
    }

    /** Deletes a recovered copy once the document's edits have been autosaved, saved or discarded. */
    public void replace(Orphan recovered) {
        replaced.add(recovered);
        timer.execute(() -> Threads.runReportingErrors(this::write));
    }

    /** Newest first. */
    public static List<Orphan> orphans(Path folder) {
        File[] locks = Objects.requireNonNullElse(
                folder.toFile().listFiles((in, name) -> name.endsWith(".lock")), new File[0]);
        return Arrays.stream(locks)
                .sorted(Comparator.comparing(File::lastModified).reversed())
                .map(File::toPath)
                .filter(lock -> !HELD.contains(lock))
                .flatMap(lock -> orphan(lock).stream())
                .toList();
    }

    private static Optional<Orphan> orphan(Path lock) {
        try (FileChannel channel = FileChannel.open(lock, StandardOpenOption.WRITE)) {
            if (channel.tryLock() == null || !Files.exists(beside(lock, ".json"))) {
                return Optional.empty();
            }
            Optional<Path> file = Optional.of(Files.readString(beside(lock, ".path")))
                    .filter(path -> !path.isEmpty())
                    .map(Path::of);
            Preset preset = PresetJson.read("The autosave", Files.readAllBytes(beside(lock, ".json")))
                    .preset();
            Path base = beside(lock, ".base");
            return Optional.of(new Orphan(preset, file, Files.exists(base) ? Files.readString(base) : "", lock));
        } catch (IOException | PresetException | InvalidPathException unreadable) {
            // It stays where it is, for a newer Spindrift or a person to read.
            return Optional.empty();
        }
    }

    /** Brings the copy on disk up to date. After a failure, the next call tries again. */
    synchronized void write() {
        if (closed) {
            return;
        }
        // The order matters: the copy must be at least as new as the recoveries that it replaces.
        List<Orphan> obsolete = List.copyOf(replaced);
        Optional<Copy> copy = unsaved;
        try {
            if (copy.isPresent() && (failing || !copy.equals(written))) {
                writeCopy(copy.get());
            } else if (copy.isEmpty() && written.isPresent()) {
                Files.deleteIfExists(beside(lock, ".json"));
            }
        } catch (IOException e) {
            warnOnce("Autosave to " + lock.getParent() + " failed: " + FileErrors.explain(e)
                    + ". Spindrift will keep trying. Save your work.");
            return;
        }
        written = copy;
        replaced.removeAll(obsolete);
        obsolete.forEach(Orphan::delete);
        if (failing) {
            failing = false;
            onWarning.accept("");
        }
    }

    private void warnOnce(String message) {
        if (!failing) {
            failing = true;
            onWarning.accept(message);
        }
    }

    private void writeCopy(Copy copy) throws IOException {
        hold();
        writeText(
                ".path",
                copy.file().map(file -> file.toAbsolutePath().toString()).orElse(""));
        writeText(".json", PresetJson.write(copy.preset()));
        // This comes last. A digest that is older than the edits costs a needless question, but a newer one hides a
        // conflict.
        Optional<String> digest = copy.file().flatMap(file -> copy.base().map(base -> PresetDigest.of(base, file)));
        writeText(".base", digest.orElse(""));
    }

    private void writeText(String extension, String text) throws IOException {
        AtomicFile.write(beside(lock, extension), text.getBytes(StandardCharsets.UTF_8));
    }

    private void hold() throws IOException {
        if (holder != null) {
            if (Files.exists(lock)) {
                return;
            }
            holder.close();
        }
        Files.createDirectories(lock.resolveSibling("."));
        holder = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        holder.lock();
    }

    private static Path beside(Path lock, String extension) {
        return lock.resolveSibling(lock.getFileName().toString().replace(".lock", extension));
    }

    private static void remove(Path lock) throws IOException {
        for (String extension : List.of(".json", ".path", ".base", ".lock")) {
            Files.deleteIfExists(beside(lock, extension));
        }
    }

    /** The window has closed in good order, so whatever was unsaved has been given up. */
    @Override
    public synchronized void close() {
        timer.shutdown();
        closed = true;
        replaced.forEach(Orphan::delete);
        try {
            if (holder != null) {
                holder.close();
                remove(lock);
            }
        } catch (IOException e) {
            onWarning.accept("The autosave could not be removed: " + FileErrors.explain(e));
        }
    }
}
