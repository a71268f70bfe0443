package spindrift.pipeline.check.rules;

import java.util.Collections;
import java.util.Comparator;
import java.util.stream.Stream;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.FindingLocation;
import spindrift.pipeline.check.FindingSubject;
import spindrift.pipeline.check.PresetRule;
import spindrift.pipeline.check.RuleContext;
import spindrift.pipeline.check.Severity;
import spindrift.presets.Beaufort;
import spindrift.presets.Preset;
import spindrift.presets.color.Rgb;
import spindrift.presets.form.Quantity;
import spindrift.presets.ramp.Ramp;
import spindrift.presets.sea.SeaKey;
import spindrift.presets.water.Layer;
import spindrift.presets.water.Layers;
import spindrift.presets.water.Ramps;
import spindrift.presets.water.Water;
import spindrift.renderer.water.FoamCover;
import spindrift.simulation.sea.WaveBreaking;

/** Finds presets that show no whitecaps at any force. */
final class FoamNeverAppears extends PresetRule {
    /** The real sea's whitecap cover at the force at which crests begin to break. */
    private static final double MIN_COVER = Beaufort.whitecapCover(3);

    FoamNeverAppears() {
        super("foam-never-appears", Severity.WARNING);
    }

    @Override
    public Stream<Finding> findings(RuleContext context) {
        Preset foamiest = Collections.max(context.forceSweep(), Comparator.comparing(FoamNeverAppears::cover));
        double force = foamiest.get(Preset.FORCE);
        if (cover(foamiest) < MIN_COVER) {
            return Stream.of(createFinding(
                    FindingSubject.SEA,
                    context.keyNear(Quantity.FORCE.limits().high(), SeaKey.FOAM_AMOUNT),
                    "Whitecaps never cover more than %s of the sea, but they need %s to be visible."
                            .formatted(format(100 * cover(foamiest), "%"), format(100 * MIN_COVER, "%")),
                    "Raise the foam amount, or make the waves steeper."));
        }
        if (!foamiest.get(Preset.WATER).get(Water.LAYERS).get(Layers.of(Layer.FOAM))) {
            return Stream.of(createFinding(
                    FindingSubject.SEA,
                    FindingLocation.of("water.layers.foam").atForce(force),
                    "The foam layer is switched off.",
                    "Switch it on."));
        }
        Ramp<Rgb> ramp = foamiest.get(Preset.RAMPS).get(Ramps.FOAM);
        double maxWeight = ramp.stops().stream()
                .mapToDouble(stop -> FoamCover.maxWeight(
                        ramp.sampler().apply(stop.get(ramp.form().at()))))
                .max()
                .orElseThrow();
        return maxWeight > FoamCover.MIN_VISIBLE_WEIGHT
                ? Stream.empty()
                : Stream.of(createFinding(
                        new FindingSubject("ramp", "foam"),
                        FindingLocation.of("ramps.foam").atForce(force),
                        "Its colours never add up to more than %s, but foam shows only above %s."
                                .formatted(format(maxWeight), format(FoamCover.MIN_VISIBLE_WEIGHT)),
                        "Brighten its stops on the right."));
    }

    private static double cover(Preset preset) {
        return WaveBreaking.of(preset).cover();
    }
}
