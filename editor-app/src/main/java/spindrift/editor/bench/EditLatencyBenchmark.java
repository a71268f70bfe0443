package spindrift.editor.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import spindrift.presets.Preset;
import spindrift.presets.coast.Coast;
import spindrift.presets.form.BadValueException;
import spindrift.presets.form.JsonLocation;
import spindrift.presets.form.ValueType;
import spindrift.presets.sea.Sea;
import spindrift.presets.sea.SwellSystem;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Changes every number of a preset in turn, and measures how long each change takes to appear during playback. */
record EditLatencyBenchmark(WindowDriver driver, Preset preset) {
    private static final int NUDGES = 3;

    /** A number's JSON path, and a function that changes it by a count of small steps. */
    private record NumberParameter(String path, IntFunction<Preset> nudged) {}

    ObjectNode measure() throws InterruptedException {
        Preset withCoast = preset.with(Preset.COAST, Optional.of(Coast.FORM.defaults()));
        ObjectNode result = ValueType.JSON.objectNode();
        result.set("openSea", EditDelay.summary(delays(preset, "")));
        result.set("coast", EditDelay.summary(delays(withCoast, ".coast")));
        Preset withSwell =
                withCoast.update(Preset.SEA, sea -> sea.with(Sea.SWELLS, List.of(SwellSystem.FORM.defaults())));
        result.set("surf", EditDelay.summary(delays(withSwell, ".coast.tide", ".sea.swells.0.direction")));
        return result;
    }

    private List<EditDelay> delays(Preset start, String... pathPrefixes) throws InterruptedException {
        driver.show(start);
        driver.collectFrames(3);
        List<EditDelay> delays = new ArrayList<>();
        for (NumberParameter parameter : parameters(start)
                .filter(each -> Stream.of(pathPrefixes).anyMatch(each.path::startsWith))
                .toList()) {
            List<EditDelay> attempts = new ArrayList<>();
            for (int steps = 1; steps <= NUDGES; steps++) {
                Preset edited = parameter.nudged.apply(steps);
                double time = driver.startTiming(window -> window.document().apply("Benchmark", edited));
                attempts.add(EditDelay.measure(driver, parameter.path.substring(1), time, edited::equals));
            }
            delays.add(EditDelay.median(attempts));
        }
        return delays;
    }

    /** Finds the numbers in the preset's JSON, so that none is missed. Only the middle entry of a list is used. */
    private static Stream<NumberParameter> parameters(Preset start) {
        ObjectNode root = Preset.FORM.write(start);
        return numbers(root, JsonPointer.empty())
                .flatMap(pointer -> Stream.of(1, -1)
                        .map(sign -> new NumberParameter(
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

    private static boolean isAllowed(NumberParameter parameter) {
        try {
            var unused = parameter.nudged.apply(NUDGES);
            return true;
        } catch (BadValueException refused) {
            return false;
        }
    }
}
