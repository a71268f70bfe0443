package spindrift.pipeline.check.rules;

import java.util.Optional;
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
import spindrift.presets.form.Pair;
import spindrift.presets.water.Ramps;
import spindrift.renderer.water.WaterDepth;
import spindrift.simulation.coast.LoadedCoast;

/** Finds water that is already opaque at the waterline, which draws a hard line on the beach. */
final class HardShoreEdge extends PresetRule {
    private static final double MAX_HIDDEN = 0.5;

    HardShoreEdge() {
        super("hard-shore-edge", Severity.WARNING);
    }

    @Override
    public Stream<Finding> findings(RuleContext context) {
        Optional<Pair> beach = context.assets()
                .world()
                .coast()
                .flatMap(LoadedCoast::shorePoint)
                .map(at -> new Pair(at.x(), at.z()));
        return context.preset().get(Preset.COAST).stream()
                .flatMap(coast -> context.rampsAtKeysOf(Ramps.OPACITY)
                        .flatMap(key -> judge(key, coast.get(Coast.SHALLOWS), beach)));
    }

    private Stream<Finding> judge(RampsAtKey key, Shallows shallows, Optional<Pair> beach) {
        double hidden = WaterDepth.bedOpacity(key.ramps(), shallows, WaterDepth.WET_DEPTH, 0);
        if (hidden <= MAX_HIDDEN) {
            return Stream.empty();
        }
        String message = "Water %s deep hides %s of the sand, but more than %s draws a hard line along the shore."
                .formatted(
                        format(100 * WaterDepth.WET_DEPTH, "cm"),
                        format(100 * hidden, "%"),
                        format(100 * MAX_HIDDEN, "%"));
        return Stream.of(createFinding(
                new FindingSubject("ramp", "opacity"),
                beach.map(key.location()::atPosition).orElse(key.location()),
                key.describe(message),
                "Start the opacity ramp at 0, and let it rise gently."));
    }
}
