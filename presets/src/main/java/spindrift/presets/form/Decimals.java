package spindrift.presets.form;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Formats and rounds decimal numbers, the same way in every locale. */
public final class Decimals {
    private static final int MAX_DECIMAL_PLACES = 9;

    private Decimals() {}

    /** Writes a number with no exponent and no trailing zeros. */
    public static String text(double value) {
        return toBigDecimal(value).toPlainString();
    }

    public static double round(double value, int places) {
        return BigDecimal.valueOf(value)
                .setScale(places, RoundingMode.HALF_EVEN)
                .doubleValue();
    }

    public static double significant(double value, int digits) {
        return BigDecimal.valueOf(value).round(new MathContext(digits)).doubleValue();
    }

    /** Returns the number rounded to nine places, which removes floating-point error: 0.1 + 0.2 gives 0.3. */
    public static BigDecimal toBigDecimal(double value) {
        BigDecimal rounded = BigDecimal.valueOf(value).setScale(MAX_DECIMAL_PLACES, RoundingMode.HALF_EVEN);
        return new BigDecimal(rounded.stripTrailingZeros().toPlainString());
    }
}
