package spindrift.preview.check.rules;

import java.util.Optional;
import java.util.stream.Stream;
import spindrift.presets.Preset;
import spindrift.presets.coast.Coast;
import spindrift.presets.form.Pair;
import spindrift.preview.check.Finding;
import spindrift.preview.check.PresetRule;
import spindrift.preview.check.Severity;
import spindrift.preview.check.Specimen;
import spindrift.preview.check.Spot;
import spindrift.preview.check.Subject;
import spindrift.preview.scenery.Land;

/** Water that is already murky where it runs out draws a line on the beach. */
final class HardShoreEdge extends PresetRule {
    private static final double MOST_HIDDEN = 0.5;

    HardShoreEdge() {
        super("hard-shore-edge", Severity.WARNING);
    }

    @Override
    public Stream<Finding> findings(Specimen specimen) {
        Optional<Pair> beach = specimen.scenery().land().flatMap(Land::landfall).map(at -> new Pair(at.x(), at.z()));
        Spot ramp = Spot.of("ramps.opacity");
        return specimen.preset().get(Preset.COAST).stream()
                .map(coast -> Shading.hidden(specimen.preset(), coast.get(Coast.SHALLOWS), Shading.WET_DEPTH, 0))
                .filter(hidden -> hidden > MOST_HIDDEN)
                .map(hidden -> found(
                        new Subject("ramp", "opacity"),
                        beach.map(ramp::atPlace).orElse(ramp),
                        "Water %s deep hides %s of the sand, but more than %s draws a hard line along the shore."
                                .formatted(
                                        figure(100 * Shading.WET_DEPTH, "cm"),
                                        figure(100 * hidden, "%"),
                                        figure(100 * MOST_HIDDEN, "%")),
                        "Start the opacity ramp at 0, and let it rise gently."));
    }
}
