package spindrift.editor.bench;

import java.lang.management.ManagementFactory;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.stage.Stage;
import spindrift.editor.window.Editor;
import spindrift.presets.Preset;
import spindrift.presets.file.Opened;
import spindrift.presets.file.PresetException;
import spindrift.presets.form.Choice;
import spindrift.presets.form.Kind;
import spindrift.preview.bench.Figure;
import spindrift.preview.bench.Loads;
import spindrift.preview.live.Frame;
import tools.jackson.databind.node.ObjectNode;

/** What is measured in the real window. Each runs in a process of its own, since the first moments count. */
public enum Scenario {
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
    public ObjectNode run(Path scratch, double minutes) throws Editor.NoDisplayException, InterruptedException {
        Preset preset = this == OPEN || this == START
                ? Preset.defaults()
                : Preset.defaults().with(Preset.SHIPS, Loads.ships(3));
        ObjectNode result = Kind.JSON.objectNode();
        CompletableFuture<Boolean> measured = new CompletableFuture<>();
        Editor.run(Opened.of(preset), scratch, window -> {
            Driver driver = new Driver(window);
            new Thread(
                            () -> {
                                try {
                                    measure(driver, preset, minutes, result);
                                    measured.complete(true);
                                } catch (InterruptedException | PresetException | RuntimeException e) {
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

    private void measure(Driver driver, Preset preset, double minutes, ObjectNode result)
            throws InterruptedException, PresetException {
        result.put("renderer", driver.next().effort().device());
        if (this == OPEN || this == START) {
            result.put(
                    "firstFrameSeconds",
                    Figure.of(ManagementFactory.getRuntimeMXBean().getUptime() / 1e3));
        }
        if (this == OPEN) {
            return;
        }
        driver.fit(WIDTH, HEIGHT);
        driver.watch(WARM_UP_SECONDS);
        switch (this) {
            case OPEN, START -> idle(driver, result);
            case EDITOR -> frameRate(driver, result);
            case LATENCY -> result.set("latency", new Latency(driver, preset).measure());
            case MEMORY -> result.set("memory", new Soak(driver).measure(minutes));
        }
    }

    private static void idle(Driver driver, ObjectNode result) throws InterruptedException {
        Driver.residentMegabytes().ifPresent(size -> result.put("residentMb", Figure.of(size)));
        driver.act(window -> window.view().togglePlaying());
        driver.until(Frame::finished);
        result.put("pausedCpuPercent", cpuPercent(driver));
        driver.act(window -> window.view().togglePlaying());
        driver.onStage(stage -> stage.setIconified(true));
        result.put("minimisedCpuPercent", cpuPercent(driver));
    }

    private static BigDecimal cpuPercent(Driver driver) throws InterruptedException {
        driver.watch(IDLE_SECONDS / 2);
        double before = Driver.cpuSeconds();
        driver.watch(IDLE_SECONDS);
        return Figure.of(100 * (Driver.cpuSeconds() - before) / IDLE_SECONDS);
    }

    private static void frameRate(Driver driver, ObjectNode result) throws InterruptedException {
        double before = Driver.cpuSeconds();
        List<Frame> frames = driver.watch(MEASURED_SECONDS);
        Frame last = frames.get(frames.size() - 1);
        result.put("editorFps", Figure.of(frames.size() / MEASURED_SECONDS));
        ObjectNode editor = result.putObject("editor")
                .put("viewport", last.request().width() + "x" + last.request().height())
                .put(
                        "leastScale",
                        frames.stream()
                                .mapToDouble(frame -> frame.effort().scale())
                                .min()
                                .orElseThrow())
                .put("quality", Choice.id(last.effort().quality()))
                .put("cpuMsPerFrame", Figure.of(1000 * (Driver.cpuSeconds() - before) / frames.size()));

        List<Double> waits = new ArrayList<>();
        for (double end = Driver.now() + MEASURED_SECONDS / 3; Driver.now() < end; Thread.sleep(7)) {
            double asked = Driver.now();
            driver.act(window -> {});
            waits.add(1000 * (Driver.now() - asked));
        }
        editor.put("javafxWaitMs99", Figure.of(Figure.percentile(waits, 0.99)));
        editor.put("javafxWaitMsMost", Figure.of(Figure.percentile(waits, 1)));

        driver.act(window -> window.view().statistics().set(true));
        driver.until(frame -> frame.request().timed());
        List<Frame> timed = driver.watch(MEASURED_SECONDS / 5);
        ObjectNode passes = editor.putObject("passMs");
        timed.get(0)
                .effort()
                .passes()
                .keySet()
                .forEach(pass -> passes.put(
                        pass,
                        Figure.of(1000
                                * timed.stream()
                                        .mapToDouble(
                                                frame -> frame.effort().passes().getOrDefault(pass, 0.0))
                                        .average()
                                        .orElseThrow())));
    }
}
