package spindrift.editor.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import spindrift.presets.Preset;
import spindrift.preview.Quality;

/** The options shared by the commands that simulate the sea. */
final class SeaOptions {
    @Option(
            names = "--force",
            paramLabel = "0..12",
            converter = OptionParsers.Force.class,
            description = "The Beaufort force. Default: the preset's, or its storm's.")
    private @Nullable Double force;

    @Option(names = "--quality", paramLabel = "NAME", description = "draft, normal (the default) or high.")
    private Quality quality = Quality.NORMAL;

    Preset applyTo(Preset preset) {
        return force == null ? preset : preset.atForce(force);
    }

    boolean hasForce() {
        return force != null;
    }

    Quality quality() {
        return quality;
    }
}
