package spindrift.editor.bench;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import spindrift.presets.Preset;
import spindrift.presets.coast.Coast;
import spindrift.presets.form.BadValueException;
import spindrift.presets.form.JsonLocation;
import spindrift.presets.form.ValueType;
import spindrift.renderer.assets.SceneAssets;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Nudges every number of a preset in turn, and times how long each takes to show while the sea plays. */
record EditLatencyBenchmark(WindowDriver driver, Preset preset) {
    private static final int NUDGES = 3;
    private static final int SLOWEST_LISTED = 6;

    /** A number's path, and a preset with it moved by so many small steps. */
    private record Knob(String path, IntFunction<Preset> nudged) {}

    private record Delay(String path, double frames, double milliseconds) {}

    ObjectNode measure() throws InterruptedException {
        Preset withCoast = preset.with(Preset.COAST, Optional.of(Coast.FORM.defaults()));
        ObjectNode result = ValueType.JSON.objectNode();
        result.set("openSea", summary(delays(preset, "")));
        result.set("coast", summary(delays(withCoast, ".coast")));
        return result;
    }

    private List<Delay> delays(Preset start, String within) throws InterruptedException {
        show(start);
        driver.watch(3);
        List<Delay> delays = new ArrayList<>();
        for (Knob knob :
                knobs(start).filter(each -> each.path.startsWith(within)).toList()) {
            List<Delay> tries = new ArrayList<>();
            for (int steps = 1; steps <= NUDGES; steps++) {
                Delay delay = show(knob.nudged.apply(steps));
                tries.add(new Delay(knob.path.substring(1), delay.frames, delay.milliseconds));
            }
            tries.sort(Comparator.comparing(Delay::milliseconds));
            delays.add(tries.get(NUDGES / 2));
        }
        return delays;
    }

    private Delay show(Preset edited) throws InterruptedException {
        SceneAssets.Request order = SceneAssets.Request.of(edited);
        double[] start = {0};
        driver.act(window -> {
            driver.forget();
            start[0] = WindowDriver.now();
            window.document().apply("Benchmark", edited);
        });
        int frames = driver.until(frame -> frame.request().preset().equals(edited)
                && frame.request().assets().request().equals(order));
        return new Delay("", frames, 1000 * (WindowDriver.now() - start[0]));
    }

    private static ObjectNode summary(List<Delay> delays) {
        ObjectNode result = ValueType.JSON
                .objectNode()
                .put("parameters", delays.size())
                .put(
                        "withinTwoFrames",
                        delays.stream().filter(delay -> delay.frames <= 2).count())
                .put(
                        "medianMs",
                        BenchNumbers.of(BenchNumbers.percentile(
                                delays.stream().map(Delay::milliseconds).toList(), 0.5)));
        ArrayNode slowest = result.putArray("slowest");
        delays.stream()
                .sorted(Comparator.comparing(Delay::milliseconds).reversed())
                .limit(SLOWEST_LISTED)
                .forEach(delay -> slowest.addObject()
                        .put("path", delay.path)
                        .put("frames", (int) delay.frames)
                        .put("ms", BenchNumbers.of(delay.milliseconds)));
        return result;
    }

    /** Found in the saved form, so that no parameter can be forgotten. Of a list, the middle entry stands for all. */
    private static Stream<Knob> knobs(Preset start) {
        ObjectNode root = Preset.FORM.write(start);
        return numbers(root, JsonPointer.empty())
                .flatMap(pointer -> Stream.of(1, -1)
                        .map(sign -> new Knob(
                                pointer.toString().replace('/', '.'), steps -> nudged(root, pointer, sign * steps)))
                        .filter(EditLatencyBenchmark::isAllowed)
                        .limit(1));
    }

    private static Stream<JsonPointer> numbers(JsonNode node, JsonPointer at) {
        if (node.isArray() && !node.isEmpty()) {
            return numbers(node.get(node.size() / 2), at.appendIndex(node.size() / 2));
        }
        return node.isNumber()
                ? Stream.of(at)
                : node.propertyStream().flatMap(field -> numbers(field.getValue(), at.appendProperty(field.getKey())));
    }

    private static Preset nudged(ObjectNode root, JsonPointer pointer, int steps) {
        ObjectNode copy = root.deepCopy();
        double value = root.at(pointer).doubleValue();
        double moved = value + steps * (value >= 20 || pointer.toString().endsWith("seed") ? 1 : 0.01);
        JsonNode parent = copy.at(pointer.head());
        if (parent instanceof ArrayNode list) {
            list.set(pointer.last().getMatchingIndex(), moved);
        } else {
            ((ObjectNode) parent).put(pointer.last().getMatchingProperty(), moved);
        }
        return Preset.FORM.read(copy, JsonLocation.root(warning -> {}));
    }

    private static boolean isAllowed(Knob knob) {
        try {
            var unused = knob.nudged.apply(NUDGES);
            return true;
        } catch (BadValueException refused) {
            return false;
        }
    }
}
