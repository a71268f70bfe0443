package spindrift.editor.cli;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import spindrift.presets.diff.Difference;
import spindrift.presets.file.PresetException;
import spindrift.presets.form.ValueType;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

@Command(name = "diff", description = "Lists the differences between two presets. The exit code is 1 if there are any.")
final class DiffCommand extends JsonCommand {

    @Parameters(index = "0", paramLabel = "A", description = PresetCommand.PRESET_HELP)
    private String first = "";

    @Parameters(index = "1", paramLabel = "B", description = "The preset to compare it with.")
    private String second = "";

    @Override
    public Integer call() throws PresetException {
        Console console = console();
        List<Difference> differences = Difference.between(
                console.open(first).preset(), console.open(second).preset());
        if (wantsJson()) {
            ObjectNode result = ValueType.JSON.objectNode();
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
