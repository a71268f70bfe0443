package spindrift.editor.cli;

import picocli.CommandLine.Option;

/** The {@code --time} option. */
final class TimeOption {
    @Option(
            names = "--time",
            paramLabel = "SECONDS",
            converter = OptionParsers.Time.class,
            description = "The simulation time. Default: 0.")
    private double seconds;

    double seconds() {
        return seconds;
    }
}
