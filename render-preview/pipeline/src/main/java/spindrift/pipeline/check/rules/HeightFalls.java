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

/** More wind must not make less sea. */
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
        Preset highest = context.dial().get(0);
        Fall worst = new Fall(highest, highest);
        for (Preset preset : context.dial()) {
            highest = height(preset) >= height(highest) ? preset : highest;
            Fall fall = new Fall(highest, preset);
            worst = fall.metres() > worst.metres() ? fall : worst;
        }
        if (worst.metres() <= WaveField.TOLERANCE_METRES) {
            return Stream.empty();
        }
        double force = worst.to.get(Preset.FORCE);
        return Stream.of(found(
                FindingSubject.SEA,
                context.keyNear(force, SeaKey.HEIGHT),
                "The height falls from %s at force %s to %s at force %s, but it must not fall as the force rises."
                        .formatted(
                                figure(height(worst.from), "m"),
                                figure(worst.from.get(Preset.FORCE)),
                                figure(height(worst.to), "m"),
                                figure(force)),
                "Raise the later key's height, or lower the earlier one's."));
    }

    private static double height(Preset preset) {
        return preset.seaState().get(SeaKey.HEIGHT);
    }
}
