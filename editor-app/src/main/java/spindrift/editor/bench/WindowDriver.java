package spindrift.editor.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.stage.Stage;
import spindrift.editor.window.EditorWindow;
import spindrift.presets.Preset;
import spindrift.renderer.assets.SceneAssets;
import spindrift.renderer.preview.FrameInfo;

/** Controls an editor window from another thread, and collects its frames. */
final class WindowDriver {
    private static final long TIMEOUT_SECONDS = 120;

    private final EditorWindow window;
    private final BlockingQueue<FrameInfo> frames = new LinkedBlockingQueue<>();

    /** Must be called on the JavaFX thread. */
    WindowDriver(EditorWindow window) {
        this.window = window;
        window.viewport().frame().subscribe(shown -> shown.ifPresent(frames::add));
    }

    static double now() {
        return System.nanoTime() / 1e9;
    }

    static double cpuSeconds() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos() / 1e9;
    }

    /** Returns empty on systems other than Linux. */
    static OptionalDouble residentMegabytes() {
        try (Stream<String> lines = Files.lines(Path.of("/proc/self/status"))) {
            return lines.filter(line -> line.startsWith("VmRSS:"))
                    .mapToDouble(line -> Double.parseDouble(line.replaceAll("\\D", "")) * 1024 / 1e6)
                    .findFirst();
        } catch (IOException absent) {
            return OptionalDouble.empty();
        }
    }

    /** Runs an action on the JavaFX thread, and waits for it. */
    void runOnFxThread(Consumer<EditorWindow> action) {
        CompletableFuture.runAsync(() -> action.accept(window), Platform::runLater)
                .join();
    }

    void edit(Preset preset) {
        runOnFxThread(shown -> shown.document().apply("Benchmark", preset));
    }

    /** Edits the document, and waits until the viewport shows it with its full maps. */
    void show(Preset preset) throws InterruptedException {
        edit(preset);
        SceneAssets.Request request = SceneAssets.Request.of(preset);
        countFramesUntil(frame -> frame.request().preset().equals(preset)
                && frame.request().assets().request().equals(request)
                && !frame.request().assets().isCoarse());
    }

    /** Discards the frames so far and runs an action, in one event of the JavaFX thread. Returns the time at which it began. */
    double startTiming(Consumer<EditorWindow> action) {
        return read(shown -> {
            frames.clear();
            double start = now();
            action.accept(shown);
            return start;
        });
    }

    /** Returns a value that is read on the JavaFX thread. */
    <T> T read(Function<EditorWindow, T> value) {
        return CompletableFuture.supplyAsync(() -> value.apply(window), Platform::runLater)
                .join();
    }

    void onStage(Consumer<Stage> action) {
        runOnFxThread(shown -> action.accept((Stage) shown.viewport().getScene().getWindow()));
    }

    /** Resizes the window so that its viewport has this size. */
    void resizeViewport(int width, int height) throws InterruptedException {
        for (int attempt = 0; attempt < 4; attempt++) {
            onStage(stage -> {
                stage.setWidth(stage.getWidth() + width - window.viewport().getWidth());
                stage.setHeight(stage.getHeight() + height - window.viewport().getHeight());
            });
            collectFrames(0.4);
        }
    }

    FrameInfo nextFrame() throws InterruptedException {
        FrameInfo frame = frames.poll(TIMEOUT_SECONDS, TimeUnit.SECONDS);
        if (frame == null) {
            throw new IllegalStateException("The viewport shows no picture");
        }
        return frame;
    }

    /** Waits for a frame that passes the test, and returns how many frames that took. */
    int countFramesUntil(Predicate<FrameInfo> test) throws InterruptedException {
        int count = 1;
        while (!test.test(nextFrame())) {
            count++;
        }
        return count;
    }

    /** Waits for this many seconds, and returns the frames that were shown meanwhile. */
    List<FrameInfo> collectFrames(double seconds) throws InterruptedException {
        frames.clear();
        Thread.sleep(Math.round(1000 * seconds));
        List<FrameInfo> seen = new ArrayList<>();
        frames.drainTo(seen);
        return seen;
    }
}
