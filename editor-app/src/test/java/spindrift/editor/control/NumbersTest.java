package spindrift.editor.control;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.presets.form.NumberText;
import spindrift.presets.form.Quantity;
import spindrift.presets.sea.SeaKey;

class NumbersTest {
    private static final Quantity HEIGHT = Quantity.of(SeaKey.HEIGHT);

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"0,5|0.5", ".5|0.5", "4 m|4", "−6|-6", "1e2|100"})
    void numbersAreReadAsPeopleTypeThem(String text, double value) {
        assertThat(NumberText.parse(text, "m")).contains(value);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "m", "four", "NaN", "1,2,3", "4 ft", "1e999", "5d"})
    void invalidTextIsNotReadAsANumber(String text) {
        assertThat(NumberText.parse(text, "m")).isEmpty();
    }

    @Test
    void aSmallHeightHasAboutAsMuchRoomAsALargeOne() {
        Axis axis = Axis.ofSlider(HEIGHT);
        double small = axis.fractionOf(0.3) - axis.fractionOf(0.2);
        double large = axis.fractionOf(15) - axis.fractionOf(10);
        assertThat(small / large).isBetween(0.5, 1.0);
    }

    @ParameterizedTest
    @CsvSource({
        "NORMAL, 0.23456, 0.23",
        "NORMAL, 13.456, 13.5",
        "FINE, 13.456, 13.46",
        "SNAP, 13.456, 13",
        "SNAP, 0.23456, 0.2",
        "NORMAL, 99, 50"
    })
    void aDragGivesShortNumbersAtEveryMagnitude(DragPrecision precision, double raw, double rounded) {
        assertThat(precision.round(HEIGHT, raw)).isEqualTo(rounded);
    }
}
