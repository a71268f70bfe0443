package spindrift.editor.bench;

import java.lang.management.ManagementFactory;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.stage.Stage;
import spindrift.editor.window.EditorApplication;
import spindrift.presets.Preset;
import spindrift.presets.file.Library;
import spindrift.presets.file.Opened;
import spindrift.presets.file.PresetException;
import spindrift.presets.form.EnumType;
import spindrift.presets.form.ValueType;
import spindrift.renderer.preview.FrameInfo;
import tools.jackson.databind.node.ObjectNode;

/** The benchmarks that use the real window. Each runs in its own process, because start-up time matters. */
public enum WindowBenchmark {
    /** Stops once the window is complete, so that the launcher can record which classes are loaded by then. */
    OPEN,
    START,
    EDITOR,
    LATENCY,
    POINTER,
    MEMORY;

    private static final int WIDTH = 960;
    private static final int HEIGHT = 540;
    private static final double WARM_UP_SECONDS = 20;
    private static final double MEASURED_SECONDS = 15;
    private static final double IDLE_SECONDS = 8;

    /** Opens the editor with temporary settings, and returns the measurements. */
    public ObjectNode run(Path scratch, double minutes)
            throws EditorApplication.NoDisplayException, InterruptedException {
        Preset preset = this == OPEN || this == START
                ? Preset.defaults()
                : Preset.defaults().with(Preset.SHIPS, BenchPresets.ships(3));
        ObjectNode result = ValueType.JSON.objectNode();
        CompletableFuture<Boolean> measured = new CompletableFuture<>();
        EditorApplication.run(Opened.of(preset), scratch, window -> {
            WindowDriver driver = new WindowDriver(window);
            new Thread(
                            () -> {
                                try {
                                    measure(driver, preset, minutes, result);
                                    measured.complete(true);
                                } catch (InterruptedException | PresetException | RuntimeException | Error e) {
                                    measured.completeExceptionally(e);
                                }
                                driver.onStage(Stage::close);
                            },
                            "bench")
                    .start();
        });
        measured.join();
        return result;
    }

    private void measure(WindowDriver driver, Preset preset, double minutes, ObjectNode result)
            throws InterruptedException, PresetException {
        result.put("renderer", driver.nextFrame().statistics().device());
        if (this == OPEN || this == START) {
            result.put("firstFrameSeconds", uptimeSeconds());
            driver.countFramesUntil(frame ->
                    driver.read(window -> window.viewport().getScene().lookup("#inspector .track-slider") != null));
            result.put("allPanelsSeconds", uptimeSeconds());
        }
        if (this == OPEN) {
            // The driver then has the shaders of a real start in its cache.
            driver.show(Library.newDocument().preset());
            return;
        }
        driver.resizeViewport(WIDTH, HEIGHT);
        driver.collectFrames(WARM_UP_SECONDS);
        switch (this) {
            case OPEN, START -> idle(driver, result);
            case EDITOR -> frameRate(driver, result);
            case LATENCY -> result.set("latency", new EditLatencyBenchmark(driver, preset).measure());
            case POINTER -> result.set("pointer", PointerLatencyBenchmark.measure(driver, preset));
            case MEMORY -> result.set("memory", new SoakBenchmark(driver).measure(minutes));
        }
    }

    private static BigDecimal uptimeSeconds() {
        return BenchStatistics.of(ManagementFactory.getRuntimeMXBean().getUptime() / 1e3);
    }

    private static void idle(WindowDriver driver, ObjectNode result) throws InterruptedException {
        WindowDriver.residentMegabytes().ifPresent(size -> result.put("residentMb", BenchStatistics.of(size)));
        driver.runOnFxThread(window -> window.view().togglePlaying());
        driver.countFramesUntil(FrameInfo::finished);
        result.put("pausedCpuPercent", cpuPercent(driver));
        driver.runOnFxThread(window -> window.view().togglePlaying());
        driver.onStage(stage -> stage.setIconified(true));
        result.put("minimisedCpuPercent", cpuPercent(driver));
    }

    private static BigDecimal cpuPercent(WindowDriver driver) throws InterruptedException {
        driver.collectFrames(IDLE_SECONDS / 2);
        double before = WindowDriver.cpuSeconds();
        driver.collectFrames(IDLE_SECONDS);
        return BenchStatistics.of(100 * (WindowDriver.cpuSeconds() - before) / IDLE_SECONDS);
    }

    private static void frameRate(WindowDriver driver, ObjectNode result) throws InterruptedException {
        double before = WindowDriver.cpuSeconds();
        List<FrameInfo> frames = driver.collectFrames(MEASURED_SECONDS);
        FrameInfo last = frames.get(frames.size() - 1);
        result.put("editorFps", BenchStatistics.of(frames.size() / MEASURED_SECONDS));
        ObjectNode editor = result.putObject("editor")
                .put("viewport", last.request().width() + "x" + last.request().height())
                .put(
                        "leastScale",
                        frames.stream()
                                .mapToDouble(frame -> frame.statistics().scale())
                                .min()
                                .orElseThrow())
                .put("quality", EnumType.id(last.statistics().quality()))
                .put("cpuMsPerFrame", BenchStatistics.of(1000 * (WindowDriver.cpuSeconds() - before) / frames.size()));

        List<Double> waits = new ArrayList<>();
        for (double end = WindowDriver.now() + MEASURED_SECONDS / 3; WindowDriver.now() < end; Thread.sleep(7)) {
            double asked = WindowDriver.now();
            driver.runOnFxThread(window -> {});
            waits.add(1000 * (WindowDriver.now() - asked));
        }
        editor.put("javafxWaitMs99", BenchStatistics.of(BenchStatistics.percentile(waits, 0.99)));
        editor.put("javafxWaitMsMost", BenchStatistics.of(BenchStatistics.percentile(waits, 1)));

        driver.runOnFxThread(window -> window.view().statistics().set(true));
        driver.countFramesUntil(frame -> frame.request().timed());
        List<FrameInfo> timed = driver.collectFrames(MEASURED_SECONDS / 5);
        ObjectNode passes = editor.putObject("passMs");
        timed.get(0)
                .statistics()
                .passes()
                .keySet()
                .forEach(pass -> passes.put(
                        pass,
                        BenchStatistics.of(1000
                                * timed.stream()
                                        .mapToDouble(frame ->
                                                frame.statistics().passes().getOrDefault(pass, 0.0))
                                        .average()
                                        .orElseThrow())));
    }
}
