package spindrift.editor.cli;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import spindrift.presets.compare.Difference;
import spindrift.presets.file.PresetException;
import spindrift.presets.form.Kind;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

@Command(name = "diff", description = "Lists what differs between two presets. The exit code is 1 if anything does.")
final class DiffCommand implements Callable<Integer> {
    @ParentCommand
    private @Nullable Main main;

    @Parameters(index = "0", paramLabel = "A", description = PresetCommand.PRESET_HELP)
    private String first = "";

    @Parameters(index = "1", paramLabel = "B", description = "Another.")
    private String second = "";

    @Option(names = "--json", description = "Print the result as JSON.")
    private boolean json;

    @Override
    public Integer call() throws PresetException {
        Console console = Objects.requireNonNull(main).console();
        List<Difference> differences = Difference.between(
                console.open(first).preset(), console.open(second).preset());
        if (json) {
            ObjectNode result = Kind.JSON.objectNode();
            ArrayNode all = result.putArray("differences");
            differences.forEach(each -> all.addObject()
                    .put("path", each.path())
                    .put("label", each.label())
                    .put("unit", each.unit())
                    .put("a", each.first())
                    .put("b", each.second()));
            console.json(result);
        } else {
            differences.forEach(each -> console.line(each.toString()));
        }
        return differences.isEmpty() ? 0 : 1;
    }
}
