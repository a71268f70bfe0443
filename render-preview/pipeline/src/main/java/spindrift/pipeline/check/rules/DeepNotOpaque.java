package spindrift.pipeline.check.rules;

import java.util.stream.Stream;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.FindingSubject;
import spindrift.pipeline.check.PresetRule;
import spindrift.pipeline.check.RampsAtKey;
import spindrift.pipeline.check.RuleContext;
import spindrift.pipeline.check.Severity;
import spindrift.presets.Preset;
import spindrift.presets.coast.Coast;
import spindrift.presets.coast.Shallows;
import spindrift.presets.water.Ramps;
import spindrift.renderer.water.WaterDepth;

/** Finds deep water that still shows the sea bed at the LOD blend, beyond which the bed is not drawn. */
final class DeepNotOpaque extends PresetRule {
    private static final double MIN_HIDDEN = 0.98;

    DeepNotOpaque() {
        super("deep-not-opaque", Severity.WARNING);
    }

    @Override
    public Stream<Finding> findings(RuleContext context) {
        return context.preset().get(Preset.COAST).stream()
                .flatMap(coast ->
                        context.rampsAtKeysOf(Ramps.OPACITY).flatMap(key -> judge(key, coast.get(Coast.SHALLOWS))));
    }

    private Stream<Finding> judge(RampsAtKey key, Shallows shallows) {
        double blend = shallows.get(Shallows.LOD_DISTANCE);
        double hidden = WaterDepth.bedOpacity(key.ramps(), shallows, Double.POSITIVE_INFINITY, blend);
        if (hidden >= MIN_HIDDEN) {
            return Stream.empty();
        }
        String message =
                "At the LOD blend, %s from the shore, deep water hides %s of the bed, but it must hide %s or the edge of the bed is visible."
                        .formatted(format(blend, "m"), format(100 * hidden, "%"), format(100 * MIN_HIDDEN, "%"));
        return Stream.of(createFinding(
                new FindingSubject("ramp", "opacity"),
                key.location(),
                key.describe(message),
                "End the opacity ramp at 1, and keep the coast's \"Opaque at\" beyond its \"Offshore at\"."));
    }
}
