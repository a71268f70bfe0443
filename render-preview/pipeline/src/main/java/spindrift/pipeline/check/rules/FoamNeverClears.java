package spindrift.pipeline.check.rules;

import java.util.Comparator;
import java.util.stream.Stream;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.FindingSubject;
import spindrift.pipeline.check.PresetRule;
import spindrift.pipeline.check.RampsAtKey;
import spindrift.pipeline.check.RuleContext;
import spindrift.pipeline.check.Severity;
import spindrift.presets.Preset;
import spindrift.presets.sea.SeaKey;
import spindrift.presets.water.Ramps;
import spindrift.renderer.water.FoamCover;
import spindrift.simulation.sea.WaveBreaking;

/**
 * Finds foam that never clears. Foam that lasts longer than the simulation's warm-up builds up in play, and then
 * differs from still renders.
 */
final class FoamNeverClears extends PresetRule {
    private static final double MIN_DECAY = 1 / WaveBreaking.MAX_FOAM_AGE_SECONDS;

    FoamNeverClears() {
        super("foam-never-clears", Severity.WARNING);
    }

    @Override
    public Stream<Finding> findings(RuleContext context) {
        Stream<Finding> slow = context.forceSweep().stream()
                .filter(preset ->
                        decay(preset) < MIN_DECAY && WaveBreaking.of(preset).cover() > 0)
                .min(Comparator.comparing(FoamNeverClears::decay))
                .map(preset -> createFinding(
                        FindingSubject.SEA,
                        context.keyNear(preset.get(Preset.FORCE), SeaKey.FOAM_DECAY),
                        "At force %s foam decays at %s, but it needs %s to fade within %s."
                                .formatted(
                                        format(preset.get(Preset.FORCE)),
                                        format(decay(preset), "/s"),
                                        format(MIN_DECAY, "/s"),
                                        format(1 / MIN_DECAY, "s")),
                        "Raise the foam decay there."))
                .stream();
        return Stream.concat(slow, context.rampsAtKeysOf(Ramps.FOAM).flatMap(this::foamEverywhere));
    }

    private Stream<Finding> foamEverywhere(RampsAtKey key) {
        double weight =
                FoamCover.maxWeight(key.ramps().get(Ramps.FOAM).sampler().apply(0));
        if (weight <= FoamCover.MIN_VISIBLE_WEIGHT) {
            return Stream.empty();
        }
        String message = "With no foam at all its colour adds up to %s, and above %s it shows on the whole sea."
                .formatted(format(weight), format(FoamCover.MIN_VISIBLE_WEIGHT));
        return Stream.of(createFinding(
                new FindingSubject("ramp", "foam"),
                key.location().atForce(key.location().force().orElse(0.0)),
                key.describe(message),
                "Make its left end black."));
    }

    private static double decay(Preset preset) {
        return preset.seaState().get(SeaKey.FOAM_DECAY);
    }
}
