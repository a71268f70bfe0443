package spindrift.preview.check.rules;

import java.util.stream.Stream;
import spindrift.presets.Preset;
import spindrift.presets.curve.KeyForm;
import spindrift.presets.sea.SeaKey;
import spindrift.preview.check.Finding;
import spindrift.preview.check.PresetRule;
import spindrift.preview.check.Severity;
import spindrift.preview.check.Specimen;
import spindrift.preview.check.Subject;
import spindrift.preview.sea.DeepWater;

/** Water cannot stand as high as it likes on a short wave. */
final class TooSteep extends PresetRule {
    TooSteep() {
        super("too-steep", Severity.ERROR);
    }

    @Override
    public Stream<Finding> findings(Specimen specimen) {
        Preset steepest = specimen.greatest(KeyForm.FORCE.limits(), TooSteep::steepness);
        SeaKey sea = steepest.seaState();
        if (steepness(sea) <= DeepWater.STEEPEST) {
            return Stream.empty();
        }
        double force = steepest.get(Preset.FORCE);
        double height = sea.get(SeaKey.HEIGHT);
        double length = sea.get(SeaKey.SURFACE_SCALE);
        return Stream.of(found(
                Subject.SEA,
                specimen.keyNear(force, SeaKey.SURFACE_SCALE),
                "At force %s the waves are %s high and %s long, but waves of that length break at %s."
                        .formatted(
                                figure(force),
                                figure(height, "m"),
                                figure(length, "m"),
                                figure(DeepWater.STEEPEST * length, "m")),
                "Raise the surface scale there past %s, or lower the height."
                        .formatted(figure(height / DeepWater.STEEPEST, "m"))));
    }

    static double steepness(SeaKey sea) {
        return sea.get(SeaKey.HEIGHT) / sea.get(SeaKey.SURFACE_SCALE);
    }
}
