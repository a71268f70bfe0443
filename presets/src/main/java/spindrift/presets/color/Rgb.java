package spindrift.presets.color;

import java.util.Locale;
import java.util.Optional;

/** Three channels from 0 to 255, as a colour picker gives them. */
public record Rgb(int red, int green, int blue) {
    /** The spellings that {@link #parse} takes. */
    public static final String PATTERN = "#?([0-9a-fA-F]{3}){1,2}";

    private static final int FULL = 255;

    public Rgb {
        if (((red | green | blue) & ~FULL) != 0) {
            throw new IllegalArgumentException("Channels run from 0 to 255: " + red + ", " + green + ", " + blue);
        }
    }

    /** From a number such as {@code 0x5fd0c0}. */
    public static Rgb of(int packed) {
        return new Rgb((packed >> 16) & FULL, (packed >> 8) & FULL, packed & FULL);
    }

    /** The nearest colour to three channels from 0 to 1. */
    public static Rgb of(double[] channels) {
        return new Rgb(toByte(channels[0]), toByte(channels[1]), toByte(channels[2]));
    }

    public static Optional<Rgb> parse(String text) {
        if (!text.strip().matches(PATTERN)) {
            return Optional.empty();
        }
        String digits = text.strip().replace("#", "");
        return Optional.of(of(Integer.parseInt(digits.length() == 3 ? digits.replaceAll("\\w", "$0$0") : digits, 16)));
    }

    public String hex() {
        return String.format(Locale.ROOT, "#%02x%02x%02x", red, green, blue);
    }

    /** Red, green and blue from 0 to 1. */
    public double[] channels() {
        return new double[] {red / (double) FULL, green / (double) FULL, blue / (double) FULL};
    }

    private static int toByte(double channel) {
        return (int) Math.round(Math.max(0, Math.min(1, channel)) * FULL);
    }
}
