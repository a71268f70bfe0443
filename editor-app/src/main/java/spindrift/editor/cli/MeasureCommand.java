package spindrift.editor.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import spindrift.presets.Beaufort;
import spindrift.presets.Preset;
import spindrift.presets.file.Opened;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.ValueType;
import spindrift.simulation.sea.SeaMeasurement;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

@Command(name = "measure", description = "Measures the simulated surface, as a field of wave buoys would.")
final class MeasureCommand extends PresetCommand {
    private static final int DIGITS = 4;

    @Mixin
    private final SeaOptions sea = new SeaOptions();

    @Override
    void run(Opened opened, Console console) {
        Preset preset = sea.applyTo(opened.preset());
        SeaMeasurement measured = SeaMeasurement.of(preset, sea.quality());
        ObjectNode result = ValueType.JSON.objectNode();
        result.set("force", number(preset.get(Preset.FORCE)));
        result.set("height", number(measured.height()));
        result.set("peakWavelength", number(measured.peakWavelength()));
        result.set("peakPeriod", number(measured.peakPeriod()));
        result.set("whitecapPercent", number(Decimals.round(measured.whitecapPercent(), DIGITS)));
        if (wantsJson()) {
            console.json(result);
            return;
        }
        console.line(
                "Force            " + text(result, "force") + " (" + Beaufort.name(preset.get(Preset.FORCE)) + ")");
        console.line("Height           " + text(result, "height") + " m");
        console.line("Peak wavelength  " + text(result, "peakWavelength") + " m");
        console.line("Peak period      " + text(result, "peakPeriod") + " s");
        console.line("Whitecaps        " + text(result, "whitecapPercent") + " %");
    }

    private static JsonNode number(double value) {
        return ValueType.JSON.numberNode(Decimals.toBigDecimal(Decimals.significant(value, DIGITS)));
    }

    private static String text(JsonNode result, String name) {
        return result.get(name).decimalValue().toPlainString();
    }
}
