package spindrift.editor.bench;

import java.math.BigDecimal;
import java.util.Collection;
import spindrift.presets.form.Decimals;

/** Rounds and summarises benchmark measurements. */
public final class BenchStatistics {
    private BenchStatistics() {}

    /** Rounds to three significant digits. */
    public static BigDecimal of(double value) {
        return Decimals.toBigDecimal(Decimals.significant(value, 3));
    }

    /** Returns the percentile at a fraction from 0 to 1. */
    public static double percentile(Collection<Double> values, double fraction) {
        return values.stream()
                .sorted()
                .skip(Math.round(fraction * (values.size() - 1)))
                .findFirst()
                .orElseThrow();
    }
}
