package spindrift.pipeline.csv;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.EnumType;
import spindrift.presets.form.NumberText;
import spindrift.presets.form.Pair;
import spindrift.presets.form.PairType;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.TextType;
import spindrift.presets.wind.Attenuation;
import spindrift.presets.wind.AttenuationKey;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Vorticle;
import spindrift.presets.wind.VorticleKind;

/**
 * One column of {@link EmitterSettingsCsv}.
 *
 * @param reader returns the emitter with a cell's value, or empty if the cell is not one that is {@code allowed}
 */
record SettingColumn(
        String title,
        String allowed,
        Function<Emitter, String> writer,
        BiFunction<Emitter, String, Optional<Emitter>> reader) {
    private static final Pattern KEY = Pattern.compile("(\\S+):(\\S+)");

    static List<SettingColumn> all() {
        return List.of(
                choice("trigger", Emitter.TRIGGER),
                end("activeFromDb", Emitter.ACTIVE, true),
                end("activeToDb", Emitter.ACTIVE, false),
                number("volumeDb", Emitter.VOLUME),
                number("follow", Emitter.FOLLOW),
                choice("on", Emitter.ON),
                new SettingColumn(
                        "ship",
                        TextType.INSTANCE.allowed(),
                        emitter -> textCell(emitter.get(Emitter.SHIP)),
                        SettingColumn::withShip),
                part("x", Emitter.POSITION, Pair::first, (pair, x) -> new Pair(x, pair.second())),
                number("height", Emitter.HEIGHT),
                part("z", Emitter.POSITION, Pair::second, (pair, z) -> new Pair(pair.first(), z)),
                choice(
                        "vorticle",
                        (EnumType<VorticleKind>) Vorticle.KIND.type(),
                        emitter -> emitter.get(Emitter.VORTICLE).get(Vorticle.KIND),
                        (emitter, kind) ->
                                emitter.update(Emitter.VORTICLE, vorticle -> vorticle.with(Vorticle.KIND, kind))),
                ofVorticle("vorticleRadius", Vorticle.RADIUS),
                ofVorticle("vorticleSpeed", Vorticle.SPEED),
                number("reach", Emitter.REACH),
                end("pitchFromSemitones", Emitter.PITCH, true),
                end("pitchToSemitones", Emitter.PITCH, false),
                end("randomVolumeFromDb", Emitter.RANDOM_VOLUME, true),
                end("randomVolumeToDb", Emitter.RANDOM_VOLUME, false),
                new SettingColumn(
                        "attenuation",
                        "empty, or keys of distance and dB such as 20m:0 300m:-40",
                        SettingColumn::attenuationCell,
                        SettingColumn::withAttenuation),
                choice("builtIn", Emitter.BUILT_IN));
    }

    /** Throws {@link IllegalArgumentException} with a message for the user, if the cell is invalid. */
    Emitter read(Emitter emitter, String cell) {
        return cell.equals(writer.apply(emitter))
                ? emitter
                : reader.apply(emitter, cell)
                        .orElseThrow(() -> new IllegalArgumentException(
                                "found " + (cell.isEmpty() ? "nothing" : "\"" + cell + "\"") + " for " + title
                                        + ", but it must be " + allowed));
    }

    /** Returns a cell that a spreadsheet takes as text. */
    static String textCell(String text) {
        return text.isEmpty() ? "" : NameCell.write(new EmitterId(text, OptionalInt.empty()));
    }

    private static Optional<Emitter> withShip(Emitter emitter, String cell) {
        return Optional.of(NameCell.readCleaned(cell))
                .filter(TextType.INSTANCE::accepts)
                .map(ship -> emitter.with(Emitter.SHIP, ship));
    }

    private static <E extends Enum<E>> SettingColumn choice(String title, Parameter<Emitter, E> parameter) {
        return choice(
                title,
                (EnumType<E>) parameter.type(),
                emitter -> emitter.get(parameter),
                (emitter, option) -> emitter.with(parameter, option));
    }

    private static <E extends Enum<E>> SettingColumn choice(
            String title, EnumType<E> type, Function<Emitter, E> get, BiFunction<Emitter, E, Emitter> set) {
        return new SettingColumn(
                title,
                type.allowed(),
                emitter -> EnumType.id(get.apply(emitter)),
                (emitter, cell) -> type.find(cell).map(option -> set.apply(emitter, option)));
    }

    private static SettingColumn number(String title, Parameter<Emitter, Double> parameter) {
        return number(
                title,
                Quantity.of(parameter),
                emitter -> emitter.get(parameter),
                (emitter, value) -> emitter.with(parameter, value));
    }

    private static SettingColumn ofVorticle(String title, Parameter<Vorticle, Double> parameter) {
        return number(
                title,
                Quantity.of(parameter),
                emitter -> emitter.get(Emitter.VORTICLE).get(parameter),
                (emitter, value) -> emitter.update(Emitter.VORTICLE, vorticle -> vorticle.with(parameter, value)));
    }

    /** The low end of a range must be read before its high end. */
    private static SettingColumn end(String title, Parameter<Emitter, Pair> range, boolean low) {
        return low
                ? part(
                        title,
                        range,
                        pair -> pair.toRange().low(),
                        (pair, value) ->
                                new Pair(value, Math.max(value, pair.toRange().high())))
                : part(
                        title,
                        range,
                        pair -> pair.toRange().high(),
                        (pair, value) -> new Pair(pair.toRange().low(), value));
    }

    private static SettingColumn part(
            String title,
            Parameter<Emitter, Pair> parameter,
            Function<Pair, Double> get,
            BiFunction<Pair, Double, Pair> set) {
        return number(
                title,
                ((PairType) parameter.type()).quantity(),
                emitter -> get.apply(emitter.get(parameter)),
                (emitter, value) -> emitter.update(parameter, pair -> set.apply(pair, value)));
    }

    private static SettingColumn number(
            String title, Quantity quantity, Function<Emitter, Double> get, BiFunction<Emitter, Double, Emitter> set) {
        return new SettingColumn(
                title,
                quantity.allowed(),
                emitter -> Decimals.text(get.apply(emitter)),
                (emitter, cell) -> parse(cell, quantity).map(value -> set.apply(emitter, value)));
    }

    private static Optional<Double> parse(String cell, Quantity quantity) {
        return NumberText.parse(cell, quantity.unit()).filter(quantity::accepts);
    }

    private static String attenuationCell(Emitter emitter) {
        return emitter.get(Emitter.ATTENUATION).stream()
                .flatMap(curve -> curve.get(Attenuation.KEYS.keys()).stream())
                .map(key -> Decimals.text(key.get(AttenuationKey.DISTANCE)) + "m:"
                        + Decimals.text(key.get(AttenuationKey.GAIN)))
                .collect(Collectors.joining(" "));
    }

    private static Optional<Emitter> withAttenuation(Emitter emitter, String cell) {
        if (cell.isEmpty()) {
            return Optional.of(emitter.with(Emitter.ATTENUATION, Optional.empty()));
        }
        Attenuation curve = emitter.get(Emitter.ATTENUATION).orElseGet(Attenuation.FORM::defaults);
        List<Optional<AttenuationKey>> keys = Pattern.compile(" +")
                .splitAsStream(cell)
                .map(text -> key(curve, text))
                .toList();
        return Optional.of(keys.stream().flatMap(Optional::stream).toList())
                .filter(valid -> valid.size() == keys.size()
                        && Attenuation.KEYS.keys().type().accepts(valid))
                .map(valid ->
                        emitter.with(Emitter.ATTENUATION, Optional.of(curve.with(Attenuation.KEYS.keys(), valid))));
    }

    private static Optional<AttenuationKey> key(Attenuation curve, String text) {
        Matcher parts = KEY.matcher(text);
        return !parts.matches()
                ? Optional.empty()
                : parse(parts.group(1), Quantity.of(AttenuationKey.DISTANCE))
                        .flatMap(distance -> parse(parts.group(2), Quantity.of(AttenuationKey.GAIN))
                                .map(gain ->
                                        Attenuation.KEYS.newKey(curve, distance).with(AttenuationKey.GAIN, gain)));
    }
}
