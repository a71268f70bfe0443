package spindrift.editor.cli;

import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import spindrift.pipeline.check.FindingLocation;
import spindrift.presets.form.Pair;
import spindrift.presets.form.Quantity;

/**
 * The options that open the editor at a setting, force, time and position. {@code check} prints them for each finding.
 */
final class OpenAtOptions {
    @Option(
            names = "--select",
            paramLabel = "PATH",
            description = "A setting to show, by its JSON path, such as ships[0].position.")
    private String path = "";

    @Option(
            names = "--force",
            paramLabel = "0..12",
            converter = OptionParsers.Force.class,
            description = "The Beaufort force to set.")
    private Optional<Double> force = Optional.empty();

    @Option(
            names = "--time",
            paramLabel = "SECONDS",
            converter = OptionParsers.Time.class,
            description = "The time to pause at.")
    private Optional<Double> time = Optional.empty();

    @Option(
            names = "--look-at",
            paramLabel = "X,Z",
            converter = Position.class,
            description = "A position for the camera to look at.")
    private Optional<Pair> position = Optional.empty();

    FindingLocation location() {
        return new FindingLocation(path, force, time, position);
    }

    static final class Position implements CommandLine.ITypeConverter<Pair> {
        @Override
        public Pair convert(String text) {
            String[] parts = text.split(",", -1);
            if (parts.length != 2) {
                throw OptionParsers.invalidValue(text, "two numbers, such as -20,60.5");
            }
            Quantity metres = Quantity.of("m", -100_000, 100_000, 1);
            return new Pair(OptionParsers.number(parts[0], metres), OptionParsers.number(parts[1], metres));
        }
    }
}
