package spindrift.editor.cli;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import spindrift.pipeline.csv.PointCsv;
import spindrift.presets.file.Opened;
import spindrift.presets.file.PresetException;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.Pair;
import spindrift.presets.form.ValueType;
import spindrift.preview.api.Ocean;
import tools.jackson.databind.node.ArrayNode;

@Command(
        name = "probe",
        description = "Reads x,z lines from standard input, and prints the water's height at each; 0 over land.")
final class ProbeCommand extends PresetCommand {
    /** Heights are printed to a tenth of a millimetre. */
    private static final int DECIMALS = 4;

    @Mixin
    private final SeaOptions sea = new SeaOptions();

    @Mixin
    private final TimeOption time = new TimeOption();

    @Override
    void run(Opened opened, Console console) throws IOException, PresetException {
        Ocean ocean = Ocean.of(sea.applyTo(opened.preset()), sea.quality());
        ocean.warnings().forEach(console::warn);
        ocean.setTime(time.seconds());

        ArrayNode heights = ValueType.JSON.arrayNode();
        PointCsv points = new PointCsv("standard input", console.in());
        for (Optional<Pair> point = points.next(); point.isPresent(); point = points.next()) {
            String height = Decimals.text(
                    Decimals.round(ocean.height(point.get().first(), point.get().second()), DECIMALS));
            if (wantsJson()) {
                heights.add(new BigDecimal(height));
            } else {
                console.line(height);
            }
            if (!points.hasMoreNow()) {
                console.flush();
            }
        }
        if (wantsJson()) {
            console.json(ValueType.JSON.objectNode().set("heights", heights));
        }
    }
}
