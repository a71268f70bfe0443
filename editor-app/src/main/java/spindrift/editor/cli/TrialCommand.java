package spindrift.editor.cli;

import java.math.BigDecimal;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import spindrift.presets.Beaufort;
import spindrift.presets.Preset;
import spindrift.presets.file.Opened;
import spindrift.presets.form.ValueType;
import spindrift.simulation.trial.SeaTrial;
import spindrift.simulation.trial.ShipLog;
import tools.jackson.databind.node.ObjectNode;

@Command(name = "trial", description = "Runs a sea trial, and reports how each ship behaved.")
final class TrialCommand extends PresetCommand {
    private static final String ROW = "%-20s %7s %7s %8s %9s %6s %9s  %s";

    @Option(
            names = "--seconds",
            paramLabel = "N",
            converter = Seconds.class,
            description = "How long to sail, up to 3600. Default: 60.")
    private double seconds = 60;

    @Mixin
    private final SeaOptions sea = new SeaOptions();

    @Override
    void run(Opened opened, Console console) throws InterruptedException {
        Preset preset = sea.applyTo(opened.preset());
        SeaTrial trial = SeaTrial.run(preset, console.assets(preset).world(), seconds, done -> {});
        if (wantsJson()) {
            ObjectNode result = ValueType.JSON
                    .objectNode()
                    .put("force", number(trial.force()))
                    .put("seconds", number(seconds));
            result.putArray("ships")
                    .addAll(trial.ships().stream().map(TrialCommand::json).toList());
            console.json(result);
            return;
        }
        console.line(
                ROW.formatted("Ship", "Roll °", "Pitch °", "Heave m", "Speed kn", "Slams", "On deck s", "Outcome"));
        for (ShipLog log : trial.ships()) {
            console.line(ROW.formatted(
                    log.name(),
                    number(log.rollMax()),
                    number(log.pitchMax()),
                    number(log.heaveMax()),
                    number(Beaufort.KNOTS_PER_METRE_PER_SECOND * log.speedMean()),
                    log.slams(),
                    number(log.secondsWithWaterOnDeck()),
                    log.outcome()));
        }
    }

    private static ObjectNode json(ShipLog log) {
        return ValueType.JSON
                .objectNode()
                .put("name", log.name())
                .put("rollMaxDeg", number(log.rollMax()))
                .put("rollRmsDeg", number(log.rollRms()))
                .put("pitchMaxDeg", number(log.pitchMax()))
                .put("heaveMaxMetres", number(log.heaveMax()))
                .put("speedMeanKnots", number(Beaufort.KNOTS_PER_METRE_PER_SECOND * log.speedMean()))
                .put("slams", log.slams())
                .put("waterOnDeckSeconds", number(log.secondsWithWaterOnDeck()))
                .put("capsized", log.capsized())
                .put("grounded", log.grounded());
    }

    private static BigDecimal number(double value) {
        return Console.number(value, 2);
    }

    static final class Seconds implements CommandLine.ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            return OptionParsers.number(text, SeaTrial.SECONDS);
        }
    }
}
