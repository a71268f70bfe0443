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
import spindrift.presets.file.ParentException;
import spindrift.presets.file.PresetException;
import spindrift.presets.file.PresetJson;
import spindrift.presets.io.AtomicFile;
import spindrift.presets.io.FileErrors;
import spindrift.simulation.threads.Threads;

/**
 * Writes a copy of unsaved edits to disk every few seconds. The window holds the copy's lock file while it is open, so
 * an unlocked copy was left by a crash.
 */
public final class Autosave implements AutoCloseable {
    private static final long INTERVAL_SECONDS = 2;

    /** The lock files of this process. Closing any other channel to one of them would release its lock. */
    private static final Set<Path> OWN_LOCKS = ConcurrentHashMap.newKeySet();

    private final Path lock;
    private final Consumer<String> onWarning;

    /** The recovered copies that may be deleted after the next successful write. */
    private final Queue<Orphan> replaced = new ConcurrentLinkedQueue<>();

    private final ScheduledExecutorService timer =
            Executors.newSingleThreadScheduledExecutor(work -> Threads.daemon("autosave", work));
    private volatile Optional<Snapshot> unsaved = Optional.empty();
    private Optional<Snapshot> written = Optional.empty();
    private boolean failing;
    private boolean closed;
    private @Nullable FileChannel lockChannel;

    /** The unsaved preset, its file, and the version of that file that was edited, if it is known. */
    private record Snapshot(Preset preset, Optional<Path> file, Optional<Preset> base) {}

    /**
     * An autosave that a crash left behind.
     *
     * @param baseDigest the {@link PresetDigest} of the version of the file that was edited, or empty if it is unknown
     */
    public record Orphan(Preset preset, Optional<Path> file, String baseDigest, Path lock) {
        void delete() {
            try {
                deleteFiles(lock);
            } catch (IOException e) {
                Threads.report(new IOException(lock + ": not removed: " + FileErrors.explain(e), e));
            }
        }
    }

    /**
     * {@code onWarning} gets a message when writes start to fail, and an empty string when they work again. It is
     * called on another thread.
     */
    public Autosave(Document document, Path folder, Consumer<String> onWarning) {
        this.onWarning = onWarning;
        lock = folder.resolve(UUID.randomUUID() + ".lock");
        OWN_LOCKS.add(lock);
        DependencyTracker.watch(in -> unsaved = unsavedSnapshot(document, in));
        var unused = timer.scheduleWithFixedDelay(
                () -> Threads.runReportingErrors(this::write), INTERVAL_SECONDS, INTERVAL_SECONDS, TimeUnit.SECONDS);
    }

    private static Optional<Snapshot> unsavedSnapshot(Document document, Inputs in) {
        if (!in.get(document.dirty())) {
            return Optional.empty();
        }
        Optional<Preset> base =
                in.get(document.conflict()) ? Optional.empty() : Optional.of(in.get(document.savedValue()));
        return Optional.of(new Snapshot(in.get(document.value()), in.get(document.file()), base));
    }

    /** Deletes a recovered copy once the document's edits have been autosaved, saved or discarded. */
    public void replace(Orphan recovered) {
        replaced.add(recovered);
        timer.execute(() -> Threads.runReportingErrors(this::write));
    }

    /** Returns the autosaves that crashes left in a folder, newest first. */
    public static List<Orphan> findOrphans(Path folder) {
        File[] locks = Objects.requireNonNullElse(
                folder.toFile().listFiles((in, name) -> name.endsWith(".lock")), new File[0]);
        return Arrays.stream(locks)
                .sorted(Comparator.comparing(File::lastModified).reversed())
                .map(File::toPath)
                .filter(lock -> !OWN_LOCKS.contains(lock))
                .flatMap(lock -> readOrphan(lock).stream())
                .toList();
    }

    private static Optional<Orphan> readOrphan(Path lock) {
        try (FileChannel channel = FileChannel.open(lock, StandardOpenOption.WRITE)) {
            if (channel.tryLock() == null || !Files.exists(withExtension(lock, ".json"))) {
                return Optional.empty();
            }
            Optional<Path> file = Optional.of(Files.readString(withExtension(lock, ".path")))
                    .filter(path -> !path.isEmpty())
                    .map(Path::of);
            Preset preset = readPreset(lock);
            Path base = withExtension(lock, ".base");
            return Optional.of(new Orphan(preset, file, Files.exists(base) ? Files.readString(base) : "", lock));
        } catch (IOException | PresetException | InvalidPathException unreadable) {
            // Leave the files in place, for a newer Spindrift or a person to read.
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
        Optional<Snapshot> snapshot = unsaved;
        try {
            if (snapshot.isPresent() && (failing || !snapshot.equals(written))) {
                writeSnapshot(snapshot.get());
            } else if (snapshot.isEmpty() && written.isPresent()) {
                Files.deleteIfExists(withExtension(lock, ".json"));
            }
        } catch (IOException e) {
            warnOnce("Autosave to " + lock.getParent() + " failed: " + FileErrors.explain(e)
                    + ". Spindrift will keep trying. Save your work.");
            return;
        }
        written = snapshot;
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

    private void writeSnapshot(Snapshot snapshot) throws IOException {
        acquireLock();
        writeText(
                ".path",
                snapshot.file().map(file -> file.toAbsolutePath().toString()).orElse(""));
        // The flat copy needs no other file, so nothing is lost if the parent is gone by the time that it is recovered.
        writeText(".json", PresetJson.write(snapshot.preset().withoutParent()));
        writeText(".child", snapshot.preset().parent().isPresent() ? PresetJson.write(snapshot.preset()) : "");
        // This comes last. A digest that is older than the edits costs a needless question, but a newer one hides a
        // conflict.
        Optional<String> digest =
                snapshot.file().flatMap(file -> snapshot.base().map(base -> PresetDigest.of(base, file)));
        writeText(".base", digest.orElse(""));
    }

    private static Preset readPreset(Path lock) throws IOException, PresetException {
        Path child = withExtension(lock, ".child");
        try {
            return read(Files.exists(child) && Files.size(child) > 0 ? child : withExtension(lock, ".json"));
        } catch (ParentException parentIsGone) {
            return read(withExtension(lock, ".json"));
        }
    }

    private static Preset read(Path file) throws IOException, PresetException {
        return PresetJson.read("The autosave", Files.readAllBytes(file)).preset();
    }

    private void writeText(String extension, String text) throws IOException {
        AtomicFile.write(withExtension(lock, extension), text.getBytes(StandardCharsets.UTF_8));
    }

    private void acquireLock() throws IOException {
        if (lockChannel != null) {
            if (Files.exists(lock)) {
                return;
            }
            lockChannel.close();
        }
        Files.createDirectories(lock.resolveSibling("."));
        lockChannel = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        lockChannel.lock();
    }

    private static Path withExtension(Path lock, String extension) {
        return lock.resolveSibling(lock.getFileName().toString().replace(".lock", extension));
    }

    private static void deleteFiles(Path lock) throws IOException {
        for (String extension : List.of(".json", ".child", ".path", ".base", ".lock")) {
            Files.deleteIfExists(withExtension(lock, extension));
        }
    }

    /** Deletes the autosave. The window is closing normally, so the user has saved or discarded the edits. */
    @Override
    public synchronized void close() {
        timer.shutdown();
        closed = true;
        replaced.forEach(Orphan::delete);
        try {
            if (lockChannel != null) {
                lockChannel.close();
                deleteFiles(lock);
            }
        } catch (IOException e) {
            onWarning.accept("The autosave could not be removed: " + FileErrors.explain(e));
        }
    }
}
