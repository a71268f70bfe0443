package spindrift.pipeline.check.rules;

import java.util.stream.Stream;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.FindingSubject;
import spindrift.pipeline.check.PresetRule;
import spindrift.pipeline.check.RuleContext;
import spindrift.pipeline.check.Severity;
import spindrift.presets.Preset;
import spindrift.presets.sea.SeaKey;
import spindrift.simulation.sea.WaveField;

/** Finds wave heights that fall as the force rises. */
final class HeightFalls extends PresetRule {
    HeightFalls() {
        super("height-falls", Severity.ERROR);
    }

    private record Fall(Preset from, Preset to) {
        double metres() {
            return height(from) - height(to);
        }
    }

    @Override
    public Stream<Finding> findings(RuleContext context) {
        Preset highest = context.forceSweep().get(0);
        Fall worst = new Fall(highest, highest);
        for (Preset preset : context.forceSweep()) {
            highest = height(preset) >= height(highest) ? preset : highest;
            Fall fall = new Fall(highest, preset);
            worst = fall.metres() > worst.metres() ? fall : worst;
        }
        if (worst.metres() <= WaveField.TOLERANCE_METRES) {
            return Stream.empty();
        }
        double force = worst.to.get(Preset.FORCE);
        return Stream.of(createFinding(
                FindingSubject.SEA,
                context.keyNear(force, SeaKey.HEIGHT),
                "The height falls from %s at force %s to %s at force %s, but it must not fall as the force rises."
                        .formatted(
                                format(height(worst.from), "m"),
                                format(worst.from.get(Preset.FORCE)),
                                format(height(worst.to), "m"),
                                format(force)),
                "Raise the later key's height, or lower the earlier one's."));
    }

    private static double height(Preset preset) {
        return preset.waveHeight();
    }
}
