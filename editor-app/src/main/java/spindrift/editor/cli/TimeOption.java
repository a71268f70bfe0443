package spindrift.editor.cli;

import picocli.CommandLine.Option;

/** The moment that a command looks at. */
final class TimeOption {
    @Option(
            names = "--time",
            paramLabel = "SECONDS",
            converter = OptionParsers.Time.class,
            description = "The sea's time. Default: 0.")
    private double seconds;

    double seconds() {
        return seconds;
    }
}
