package spindrift.editor.cli;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine;
import spindrift.presets.form.Range;

/** The value of {@code --size}. */
record PictureSize(int width, int height) {
    static final class Parser implements CommandLine.ITypeConverter<PictureSize> {
        private static final Pattern PATTERN = Pattern.compile("(\\d{1,5})[xX×](\\d{1,5})");
        private static final Range PIXELS = new Range(1, 8192);

        @Override
        public PictureSize convert(String text) {
            Matcher sides = PATTERN.matcher(text);
            if (sides.matches()) {
                PictureSize size = new PictureSize(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
                if (PIXELS.contains(size.width) && PIXELS.contains(size.height)) {
                    return size;
                }
            }
            throw OptionParsers.invalidValue(text, "WIDTHxHEIGHT, such as 1920x1080, each from 1 to 8192");
        }
    }
}
