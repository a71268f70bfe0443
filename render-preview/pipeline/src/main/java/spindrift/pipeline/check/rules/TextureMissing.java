package spindrift.pipeline.check.rules;

import java.util.stream.Stream;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.PresetRule;
import spindrift.pipeline.check.RuleContext;
import spindrift.pipeline.check.Severity;
import spindrift.simulation.io.model.ModelDecoder;

/** Finds models with textures that do not exist or cannot be read. */
final class TextureMissing extends PresetRule {
    TextureMissing() {
        super("texture-missing", Severity.WARNING);
    }

    @Override
    public Stream<Finding> findings(RuleContext context) {
        return context.files()
                .flatMap(file -> context.assets().problemOf(file.reference(), ModelDecoder.LOST_TEXTURES).stream()
                        .map(problem -> createFinding(
                                file.subject(),
                                file.location(),
                                "It is " + problem + ".",
                                "Put them beside the model, or export it as a GLB, which holds its textures.")));
    }
}
