package spindrift.editor.job;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import spindrift.pipeline.engine.EngineExport;
import spindrift.pipeline.engine.ExportSource;
import spindrift.presets.io.FileErrors;
import spindrift.renderer.assets.SceneAssets;
import spindrift.simulation.threads.Threads;

/**
 * Rewrites one preset's package on its own thread. The first update is a whole export, so that the project has the code
 * that plays the package. Updates that arrive during a write are skipped, except for the latest.
 */
final class PackageUpdater implements AutoCloseable {
    /** The game looks at the file ten times a second, so writing more often would only slow the editor. */
    private static final long PAUSE_MILLIS = 80;

    /** On Windows a file cannot be replaced while the game reads it, so a few failures in a row are normal. */
    private static final int UNREPORTED_FAILURES = 10;

    private static final long PAUSE_AFTER_REPORT_MILLIS = 1000;

    private final EngineExport export;
    private final Consumer<LiveLinkStatus> listener;
    private final BlockingQueue<Update> pending = new LinkedBlockingQueue<>();
    private final Thread thread = Threads.daemon("live link", () -> Threads.repeatUntilInterrupted(this::writeNext));
    private @Nullable String packagePath;
    private Optional<Path> presetFile = Optional.empty();

    private record Update(ExportSource source, SceneAssets assets) {}

    /** The listener is called on the updater's thread. */
    PackageUpdater(EngineExport export, Consumer<LiveLinkStatus> listener) {
        this.export = export;
        this.listener = listener;
        thread.start();
    }

    void post(ExportSource source, SceneAssets assets) {
        pending.clear();
        pending.add(new Update(source, assets));
    }

    private void writeNext() throws InterruptedException {
        Update update = pending.take();
        for (int failures = 0; ; failures++) {
            try {
                listener.accept(LiveLinkStatus.linked(write(update)));
                Thread.sleep(PAUSE_MILLIS);
                return;
            } catch (IOException e) {
                Threads.throwIfInterrupted();
                if (failures >= UNREPORTED_FAILURES) {
                    listener.accept(LiveLinkStatus.failing(FileErrors.explain(e)));
                }
            } catch (RuntimeException bug) {
                listener.accept(LiveLinkStatus.failing("see the log"));
                throw bug;
            }
            Thread.sleep(failures < UNREPORTED_FAILURES ? PAUSE_MILLIS : PAUSE_AFTER_REPORT_MILLIS);
            update = Objects.requireNonNullElse(pending.poll(), update);
        }
    }

    /** Returns the package's path in the project. */
    private String write(Update update) throws IOException, InterruptedException {
        // After Save As the package still belongs to the other file. A first save keeps the one that the game is
        // playing.
        boolean savedAs =
                presetFile.isPresent() && !presetFile.equals(update.source().file());
        if (packagePath == null || savedAs) {
            packagePath = export.write(List.of(update.source()), preset -> update.assets(), false, done -> {})
                    .packages()
                    .get(0)
                    .path();
        } else {
            export.replacePackage(packagePath, update.source().preset(), update.assets());
        }
        presetFile = update.source().file();
        return packagePath;
    }

    /** Returns at once. A write in progress is abandoned, which leaves the file as it was. */
    @Override
    public void close() {
        thread.interrupt();
    }
}
