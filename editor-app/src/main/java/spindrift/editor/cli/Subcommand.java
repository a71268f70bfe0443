package spindrift.editor.cli;

import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ParentCommand;

/** What every command has. Its result is its exit code. */
abstract class Subcommand implements Callable<Integer> {
    @ParentCommand
    private @Nullable Main main;

    final Console console() {
        return Objects.requireNonNull(main).console();
    }
}
