package spindrift.editor.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;
import spindrift.presets.form.EnumType;
import spindrift.presets.form.NumberText;
import spindrift.presets.form.Quantity;

/** Parses option values, with error messages that say what is allowed. */
final class OptionParsers {
    private OptionParsers() {}

    static <E extends Enum<E>> ITypeConverter<E> oneOf(Class<E> type) {
        EnumType<E> choice = new EnumType<>(type);
        return text -> choice.find(text).orElseThrow(() -> invalidValue(text, choice.allowed()));
    }

    static TypeConversionException invalidValue(String found, String allowed) {
        return new TypeConversionException("found \"" + found + "\", but it must be " + allowed);
    }

    /** Rejects an output file that has the wrong extension, or whose folder does not exist. */
    static void requireOutput(Path file, String extension) throws BadInputException {
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith("." + extension)) {
            throw new BadInputException(file + ": it will be a " + extension.toUpperCase(Locale.ROOT)
                    + " file, so its name must end in ." + extension);
        }
        if (!Files.isDirectory(file.toAbsolutePath().resolveSibling("."))) {
            throw new BadInputException(file + ": its folder does not exist");
        }
    }

    static double number(String text, Quantity quantity) {
        return NumberText.parse(text)
                .filter(quantity::accepts)
                .orElseThrow(() -> invalidValue(text, quantity.allowed()));
    }

    static final class Force implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            return number(text, Quantity.FORCE);
        }
    }

    static final class Time implements ITypeConverter<Double> {
        private static final Quantity SECONDS = Quantity.of("s", -10_000_000, 10_000_000, 1);

        @Override
        public Double convert(String text) {
            return number(text, SECONDS);
        }
    }
}
