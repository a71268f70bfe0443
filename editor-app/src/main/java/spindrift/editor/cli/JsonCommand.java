package spindrift.editor.cli;

import picocli.CommandLine.Option;

/** A command that can print its result as JSON. */
abstract class JsonCommand extends Subcommand {
    @Option(names = "--json", description = "Print the result as JSON.")
    private boolean json;

    final boolean wantsJson() {
        return json;
    }
}
