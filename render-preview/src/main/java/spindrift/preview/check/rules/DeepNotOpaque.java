package spindrift.preview.check.rules;

import java.util.stream.Stream;
import spindrift.presets.Preset;
import spindrift.presets.coast.Coast;
import spindrift.presets.coast.Shallows;
import spindrift.preview.check.Finding;
import spindrift.preview.check.PresetRule;
import spindrift.preview.check.Severity;
import spindrift.preview.check.Specimen;
import spindrift.preview.check.Spot;
import spindrift.preview.check.Subject;

/** The bed is not drawn beyond the LOD blend, so deep water must hide it by then. */
final class DeepNotOpaque extends PresetRule {
    private static final double LEAST_HIDDEN = 0.98;

    DeepNotOpaque() {
        super("deep-not-opaque", Severity.WARNING);
    }

    @Override
    public Stream<Finding> findings(Specimen specimen) {
        return specimen.preset().get(Preset.COAST).stream().flatMap(coast -> {
            Shallows shallows = coast.get(Coast.SHALLOWS);
            double blend = shallows.get(Shallows.LOD_DISTANCE);
            double hidden = Shading.hidden(specimen.preset(), shallows, Double.POSITIVE_INFINITY, blend);
            return hidden >= LEAST_HIDDEN
                    ? Stream.empty()
                    : Stream.of(
                            found(
                                    new Subject("ramp", "opacity"),
                                    Spot.of("ramps.opacity"),
                                    "At the LOD blend, %s from the shore, deep water hides %s of the bed, but it must hide %s or the bed is seen to end."
                                            .formatted(
                                                    figure(blend, "m"),
                                                    figure(100 * hidden, "%"),
                                                    figure(100 * LEAST_HIDDEN, "%")),
                                    "End the opacity ramp at 1, and keep the coast's \"Opaque at\" beyond its \"Offshore at\"."));
        });
    }
}
