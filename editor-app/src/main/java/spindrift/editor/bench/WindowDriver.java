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
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.stage.Stage;
import spindrift.editor.window.EditorWindow;
import spindrift.presets.Preset;
import spindrift.renderer.preview.FrameInfo;

/** Works a window from another thread, and watches its frames. */
final class WindowDriver {
    private static final long PATIENCE_SECONDS = 120;

    private final EditorWindow window;
    private final BlockingQueue<FrameInfo> frames = new LinkedBlockingQueue<>();

    /** To be made on the JavaFX thread. */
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

    /** Empty on a system other than Linux. */
    static OptionalDouble residentMegabytes() {
        try (Stream<String> lines = Files.lines(Path.of("/proc/self/status"))) {
            return lines.filter(line -> line.startsWith("VmRSS:"))
                    .mapToDouble(line -> Double.parseDouble(line.replaceAll("\\D", "")) * 1024 / 1e6)
                    .findFirst();
        } catch (IOException absent) {
            return OptionalDouble.empty();
        }
    }

    /** Runs on the JavaFX thread, and waits. */
    void act(Consumer<EditorWindow> action) {
        CompletableFuture.runAsync(() -> action.accept(window), Platform::runLater)
                .join();
    }

    void edit(Preset preset) {
        act(shown -> shown.document().apply("Benchmark", preset));
    }

    void onStage(Consumer<Stage> action) {
        act(shown -> action.accept((Stage) shown.viewport().getScene().getWindow()));
    }

    /** Sizes the window around its viewport. */
    void fit(int width, int height) throws InterruptedException {
        for (int attempt = 0; attempt < 4; attempt++) {
            onStage(stage -> {
                stage.setWidth(stage.getWidth() + width - window.viewport().getWidth());
                stage.setHeight(stage.getHeight() + height - window.viewport().getHeight());
            });
            watch(0.4);
        }
    }

    FrameInfo next() throws InterruptedException {
        FrameInfo frame = frames.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
        if (frame == null) {
            throw new IllegalStateException("The viewport shows no picture");
        }
        return frame;
    }

    /** Counts the frames from now up to the first that passes a test. */
    int until(Predicate<FrameInfo> test) throws InterruptedException {
        int count = 1;
        while (!test.test(next())) {
            count++;
        }
        return count;
    }

    void forget() {
        frames.clear();
    }

    /** The frames of the next seconds. */
    List<FrameInfo> watch(double seconds) throws InterruptedException {
        forget();
        Thread.sleep(Math.round(1000 * seconds));
        List<FrameInfo> seen = new ArrayList<>();
        frames.drainTo(seen);
        return seen;
    }
}
