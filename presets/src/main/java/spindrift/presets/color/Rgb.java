package spindrift.presets.color;

import java.util.Locale;
import java.util.Optional;

/** A colour with three channels from 0 to 255. */
public record Rgb(int red, int green, int blue) {
    /** The hex formats that {@link #parse} accepts. */
    public static final String PATTERN = "#?([0-9a-fA-F]{3}){1,2}";

    private static final int MAX_CHANNEL = 255;

    public static final Rgb WHITE = new Rgb(MAX_CHANNEL, MAX_CHANNEL, MAX_CHANNEL);

    public Rgb {
        if (((red | green | blue) & ~MAX_CHANNEL) != 0) {
            throw new IllegalArgumentException("Channels must be from 0 to 255: " + red + ", " + green + ", " + blue);
        }
    }

    /** Returns the colour of a packed number such as {@code 0x5fd0c0}. */
    public static Rgb of(int packed) {
        return new Rgb((packed >> 16) & MAX_CHANNEL, (packed >> 8) & MAX_CHANNEL, packed & MAX_CHANNEL);
    }

    /** Returns the nearest colour to three channels from 0 to 1. */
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

    /** Returns red, green and blue, 0 to 1. */
    public double[] channels() {
        return new double[] {red / (double) MAX_CHANNEL, green / (double) MAX_CHANNEL, blue / (double) MAX_CHANNEL};
    }

    private static int toByte(double channel) {
        return (int) Math.round(Math.max(0, Math.min(1, channel)) * MAX_CHANNEL);
    }
}
