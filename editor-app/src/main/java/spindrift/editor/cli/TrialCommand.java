package spindrift.editor.cli;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.OptionalDouble;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import spindrift.presets.Beaufort;
import spindrift.presets.Preset;
import spindrift.presets.file.Opened;
import spindrift.presets.form.ValueType;
import spindrift.simulation.ship.SailingPerformance;
import spindrift.simulation.trial.SeaTrial;
import spindrift.simulation.trial.ShipLog;
import tools.jackson.databind.node.ObjectNode;

@Command(name = "trial", description = "Runs a sea trial, and reports how each ship behaved.")
final class TrialCommand extends PresetCommand {
    private static final String ROW = "%-20s %7s %7s %8s %9s %6s %9s  %s";
    private static final String CALM_ROW = "%-20s %12s %16s %13s";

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
                    knots(log.speedMean()),
                    log.slams(),
                    number(log.secondsWithWaterOnDeck()),
                    log.outcome()));
        }
        console.line("\n" + CALM_ROW.formatted("Ship", "Top speed kn", "Turning circle m", "Roll period s"));
        for (ShipLog log : trial.ships()) {
            SailingPerformance calm = log.performance();
            console.line(CALM_ROW.formatted(
                    log.name(),
                    knots(log.topSpeed()),
                    number(calm.turningCircle()).map(Object::toString).orElse("none"),
                    number(calm.rollPeriod()).map(Object::toString).orElse("none")));
        }
    }

    private static ObjectNode json(ShipLog log) {
        SailingPerformance calm = log.performance();
        ObjectNode json = ValueType.JSON
                .objectNode()
                .put("name", log.name())
                .put("rollMaxDeg", number(log.rollMax()))
                .put("rollRmsDeg", number(log.rollRms()))
                .put("pitchMaxDeg", number(log.pitchMax()))
                .put("heaveMaxMetres", number(log.heaveMax()))
                .put("speedMeanKnots", knots(log.speedMean()))
                .put("slams", log.slams())
                .put("waterOnDeckSeconds", number(log.secondsWithWaterOnDeck()))
                .put("capsized", log.capsized())
                .put("grounded", log.grounded())
                .put("sank", log.sank())
                .put("topSpeedKnots", knots(log.topSpeed()))
                .put("turningCircleMetres", number(calm.turningCircle()).orElse(null))
                .put("rollPeriodSeconds", number(calm.rollPeriod()).orElse(null));
        calm.polar().stream().map(TrialCommand::knots).forEach(json.putArray("polarKnots")::add);
        return json;
    }

    private static BigDecimal knots(double metresPerSecond) {
        return number(Beaufort.KNOTS_PER_METRE_PER_SECOND * metresPerSecond);
    }

    private static Optional<BigDecimal> number(OptionalDouble value) {
        return value.stream().mapToObj(TrialCommand::number).findFirst();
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
