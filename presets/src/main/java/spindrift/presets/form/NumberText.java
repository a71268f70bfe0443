package spindrift.presets.form;

import java.util.Optional;
import java.util.regex.Pattern;

/** Parses numbers that people type, and formats numbers with their units. */
public final class NumberText {
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?");

    private NumberText() {}

    /** Parses a number with a decimal point or comma, and with an ASCII or Unicode minus sign. */
    public static Optional<Double> parse(String text) {
        String plain = text.strip().replace(',', '.').replace('−', '-');
        return NUMBER.matcher(plain).matches()
                ? Optional.of(Double.valueOf(plain)).filter(Double::isFinite)
                : Optional.empty();
    }

    /** Parses a number with or without its unit. */
    public static Optional<Double> parse(String text, String unit) {
        String typed = text.strip();
        return parse(typed.endsWith(unit) ? typed.substring(0, typed.length() - unit.length()) : typed);
    }

    public static String format(double value, String unit) {
        String gap = unit.isEmpty() || unit.equals("°") || unit.equals("×") ? "" : " ";
        return Decimals.text(value) + gap + unit;
    }
}
