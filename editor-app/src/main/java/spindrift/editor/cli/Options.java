package spindrift.editor.cli;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;
import spindrift.editor.control.NumberText;
import spindrift.presets.curve.KeyForm;
import spindrift.presets.form.Choice;
import spindrift.presets.form.Quantity;

/** Readers of option values that say what is allowed. */
final class Options {
    private Options() {}

    static <E extends Enum<E>> ITypeConverter<E> oneOf(Class<E> type) {
        Choice<E> choice = new Choice<>(type);
        return text -> choice.find(text).orElseThrow(() -> refuse(text, choice.allowed()));
    }

    static TypeConversionException refuse(String found, String allowed) {
        return new TypeConversionException("found \"" + found + "\", but it must be " + allowed);
    }

    static double number(String text, Quantity quantity) {
        return NumberText.parse(text).filter(quantity::accepts).orElseThrow(() -> refuse(text, quantity.allowed()));
    }

    static final class Force implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            return number(text, KeyForm.FORCE);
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
