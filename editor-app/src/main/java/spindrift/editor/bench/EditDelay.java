package spindrift.editor.bench;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import spindrift.presets.Preset;
import spindrift.presets.form.ValueType;
import spindrift.renderer.assets.SceneAssets;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** How long an edit took: until the first frame that shows it, and until the coast's maps are no longer coarse. */
record EditDelay(String name, int frames, double milliseconds, double settledMilliseconds) {
    private static final int SLOWEST_LISTED = 6;

    /** Waits for a frame whose preset passes a test and has its assets. {@code start} is the time of the edit. */
    static EditDelay measure(WindowDriver driver, String name, double start, Predicate<Preset> isEdited)
            throws InterruptedException {
        int frames =
                driver.countFramesUntil(frame -> isEdited.test(frame.request().preset())
                        && frame.request()
                                .assets()
                                .request()
                                .equals(SceneAssets.Request.of(frame.request().preset())));
        double milliseconds = 1000 * (WindowDriver.now() - start);
        driver.countFramesUntil(frame -> !frame.request().assets().isCoarse());
        return new EditDelay(name, frames, milliseconds, 1000 * (WindowDriver.now() - start));
    }

    EditDelay named(String other) {
        return new EditDelay(other, frames, milliseconds, settledMilliseconds);
    }

    static EditDelay median(List<EditDelay> attempts) {
        return attempts.stream()
                .sorted(Comparator.comparing(EditDelay::milliseconds))
                .toList()
                .get(attempts.size() / 2);
    }

    static ObjectNode summary(List<EditDelay> delays) {
        ObjectNode result = ValueType.JSON
                .objectNode()
                .put("parameters", delays.size())
                .put(
                        "withinTwoFrames",
                        delays.stream().filter(delay -> delay.frames <= 2).count())
                .put(
                        "medianMs",
                        BenchStatistics.of(BenchStatistics.percentile(
                                delays.stream().map(EditDelay::milliseconds).toList(), 0.5)));
        ArrayNode slowest = result.putArray("slowest");
        delays.stream()
                .sorted(Comparator.comparing(EditDelay::frames)
                        .thenComparing(EditDelay::milliseconds)
                        .reversed())
                .limit(SLOWEST_LISTED)
                .forEach(delay -> slowest.addObject()
                        .put("path", delay.name)
                        .put("frames", delay.frames)
                        .put("ms", BenchStatistics.of(delay.milliseconds))
                        .put("settledMs", BenchStatistics.of(delay.settledMilliseconds)));
        return result;
    }
}
