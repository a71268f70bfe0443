package spindrift.editor.cli;

import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ParentCommand;

/** The base class of every command. {@code call} returns the exit code. */
abstract class Subcommand implements Callable<Integer> {
    @ParentCommand
    private @Nullable Main main;

    final Console console() {
        return Objects.requireNonNull(main).console();
    }
}
