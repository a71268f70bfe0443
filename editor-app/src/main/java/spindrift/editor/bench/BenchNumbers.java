package spindrift.editor.bench;

import java.math.BigDecimal;
import java.util.Collection;
import spindrift.presets.form.Decimals;

/** A measurement as it is reported. */
public final class BenchNumbers {
    private BenchNumbers() {}

    /** To three digits. */
    public static BigDecimal of(double value) {
        return Decimals.toBigDecimal(Decimals.significant(value, 3));
    }

    /** The value that a part of some measurements, from 0 to 1, do not pass. */
    public static double percentile(Collection<Double> values, double part) {
        return values.stream()
                .sorted()
                .skip(Math.round(part * (values.size() - 1)))
                .findFirst()
                .orElseThrow();
    }
}
