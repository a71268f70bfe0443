package spindrift.pipeline.check.rules;

import java.util.stream.Stream;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.FindingLocation;
import spindrift.pipeline.check.FindingSubject;
import spindrift.pipeline.check.PresetRule;
import spindrift.pipeline.check.RuleContext;
import spindrift.pipeline.check.Severity;
import spindrift.presets.coast.Coast;
import spindrift.presets.form.FilePathType;

/** Finds a heightmap that looks like noise, as one does that is read with the wrong byte order or width. */
final class HeightmapIsNoise extends PresetRule {
    HeightmapIsNoise() {
        super("heightmap-noise", Severity.WARNING);
    }

    @Override
    public Stream<Finding> findings(RuleContext context) {
        return context.assets().world().coast().stream()
                .flatMap(
                        coast -> coast.shore().terrain().map().noiseCauses().stream()
                                .map(
                                        causes -> createFinding(
                                                new FindingSubject(
                                                        "file",
                                                        FilePathType.nameOf(
                                                                coast.settings().get(Coast.HEIGHTMAP))),
                                                FindingLocation.of("coast.heightmap"),
                                                "It looks like noise, and not like land: " + causes + ".",
                                                "Match the RAW byte order and width to the export, or export a 16-bit greyscale PNG.")));
    }
}
