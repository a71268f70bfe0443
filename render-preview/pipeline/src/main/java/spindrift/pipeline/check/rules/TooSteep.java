package spindrift.pipeline.check.rules;

import java.util.stream.Stream;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.FindingSubject;
import spindrift.pipeline.check.PresetRule;
import spindrift.pipeline.check.RuleContext;
import spindrift.pipeline.check.Severity;
import spindrift.presets.Preset;
import spindrift.presets.form.Quantity;
import spindrift.presets.sea.SeaKey;
import spindrift.simulation.math.DeepWater;

/** Finds waves that are too high for their length, and would break. */
final class TooSteep extends PresetRule {
    TooSteep() {
        super("too-steep", Severity.ERROR);
    }

    @Override
    public Stream<Finding> findings(RuleContext context) {
        Preset steepest = context.maximise(Quantity.FORCE.limits(), preset -> steepness(preset.seaState()));
        SeaKey sea = steepest.seaState();
        if (steepness(sea) <= DeepWater.MAX_STEEPNESS) {
            return Stream.empty();
        }
        double force = steepest.get(Preset.FORCE);
        double height = sea.get(SeaKey.HEIGHT);
        double length = sea.get(SeaKey.SURFACE_SCALE);
        return Stream.of(createFinding(
                FindingSubject.SEA,
                context.keyNear(force, SeaKey.SURFACE_SCALE),
                "At force %s the waves are %s high and %s long, but waves of that length break at %s."
                        .formatted(
                                format(force),
                                format(height, "m"),
                                format(length, "m"),
                                format(DeepWater.MAX_STEEPNESS * length, "m")),
                "Raise the surface scale there past %s, or lower the height."
                        .formatted(format(height / DeepWater.MAX_STEEPNESS, "m"))));
    }

    static double steepness(SeaKey sea) {
        return sea.get(SeaKey.HEIGHT) / sea.get(SeaKey.SURFACE_SCALE);
    }
}
