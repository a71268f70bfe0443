package spindrift.presets.form;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Short decimal numbers, the same in every locale. */
public final class Decimals {
    private static final int PLACES_KEPT = 9;

    private Decimals() {}

    /** Writes a number with no exponent and no trailing zeros. */
    public static String text(double value) {
        return exact(value).toPlainString();
    }

    public static double round(double value, int places) {
        return BigDecimal.valueOf(value)
                .setScale(places, RoundingMode.HALF_EVEN)
                .doubleValue();
    }

    public static double significant(double value, int digits) {
        return BigDecimal.valueOf(value).round(new MathContext(digits)).doubleValue();
    }

    /** The number without the noise of binary arithmetic: 0.1 + 0.2 gives 0.3. */
    public static BigDecimal exact(double value) {
        BigDecimal rounded = BigDecimal.valueOf(value).setScale(PLACES_KEPT, RoundingMode.HALF_EVEN);
        return new BigDecimal(rounded.stripTrailingZeros().toPlainString());
    }
}
