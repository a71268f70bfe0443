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
import spindrift.presets.file.Opened;
import spindrift.presets.file.PresetException;
import spindrift.presets.form.EnumType;
import spindrift.presets.form.ValueType;
import spindrift.renderer.preview.FrameInfo;
import tools.jackson.databind.node.ObjectNode;

/** What is measured in the real window. Each runs in a process of its own, since the first moments count. */
public enum WindowBenchmark {
    /** Only up to the first picture, for the launcher to note which classes that takes. */
    OPEN,
    START,
    EDITOR,
    LATENCY,
    MEMORY;

    private static final int WIDTH = 960;
    private static final int HEIGHT = 540;
    private static final double WARM_UP_SECONDS = 20;
    private static final double MEASURED_SECONDS = 15;
    private static final double IDLE_SECONDS = 8;

    /** Opens the editor with settings of its own, and returns once it has been measured. */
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
        result.put("renderer", driver.next().statistics().device());
        if (this == OPEN || this == START) {
            result.put(
                    "firstFrameSeconds",
                    BenchNumbers.of(ManagementFactory.getRuntimeMXBean().getUptime() / 1e3));
        }
        if (this == OPEN) {
            return;
        }
        driver.fit(WIDTH, HEIGHT);
        driver.watch(WARM_UP_SECONDS);
        switch (this) {
            case OPEN, START -> idle(driver, result);
            case EDITOR -> frameRate(driver, result);
            case LATENCY -> result.set("latency", new EditLatencyBenchmark(driver, preset).measure());
            case MEMORY -> result.set("memory", new SoakBenchmark(driver).measure(minutes));
        }
    }

    private static void idle(WindowDriver driver, ObjectNode result) throws InterruptedException {
        WindowDriver.residentMegabytes().ifPresent(size -> result.put("residentMb", BenchNumbers.of(size)));
        driver.act(window -> window.view().togglePlaying());
        driver.until(FrameInfo::finished);
        result.put("pausedCpuPercent", cpuPercent(driver));
        driver.act(window -> window.view().togglePlaying());
        driver.onStage(stage -> stage.setIconified(true));
        result.put("minimisedCpuPercent", cpuPercent(driver));
    }

    private static BigDecimal cpuPercent(WindowDriver driver) throws InterruptedException {
        driver.watch(IDLE_SECONDS / 2);
        double before = WindowDriver.cpuSeconds();
        driver.watch(IDLE_SECONDS);
        return BenchNumbers.of(100 * (WindowDriver.cpuSeconds() - before) / IDLE_SECONDS);
    }

    private static void frameRate(WindowDriver driver, ObjectNode result) throws InterruptedException {
        double before = WindowDriver.cpuSeconds();
        List<FrameInfo> frames = driver.watch(MEASURED_SECONDS);
        FrameInfo last = frames.get(frames.size() - 1);
        result.put("editorFps", BenchNumbers.of(frames.size() / MEASURED_SECONDS));
        ObjectNode editor = result.putObject("editor")
                .put("viewport", last.request().width() + "x" + last.request().height())
                .put(
                        "leastScale",
                        frames.stream()
                                .mapToDouble(frame -> frame.statistics().scale())
                                .min()
                                .orElseThrow())
                .put("quality", EnumType.id(last.statistics().quality()))
                .put("cpuMsPerFrame", BenchNumbers.of(1000 * (WindowDriver.cpuSeconds() - before) / frames.size()));

        List<Double> waits = new ArrayList<>();
        for (double end = WindowDriver.now() + MEASURED_SECONDS / 3; WindowDriver.now() < end; Thread.sleep(7)) {
            double asked = WindowDriver.now();
            driver.act(window -> {});
            waits.add(1000 * (WindowDriver.now() - asked));
        }
        editor.put("javafxWaitMs99", BenchNumbers.of(BenchNumbers.percentile(waits, 0.99)));
        editor.put("javafxWaitMsMost", BenchNumbers.of(BenchNumbers.percentile(waits, 1)));

        driver.act(window -> window.view().statistics().set(true));
        driver.until(frame -> frame.request().timed());
        List<FrameInfo> timed = driver.watch(MEASURED_SECONDS / 5);
        ObjectNode passes = editor.putObject("passMs");
        timed.get(0)
                .statistics()
                .passes()
                .keySet()
                .forEach(pass -> passes.put(
                        pass,
                        BenchNumbers.of(1000
                                * timed.stream()
                                        .mapToDouble(frame ->
                                                frame.statistics().passes().getOrDefault(pass, 0.0))
                                        .average()
                                        .orElseThrow())));
    }
}
