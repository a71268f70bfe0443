package spindrift.presets.curve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.presets.sea.Sea;
import spindrift.presets.sea.SeaKey;

class CurveTest {
    private static final double[] FORCES = {0, 3, 7, 12};

    /** Computed from the formulas of Fritsch and Butland: secants 1 and 3 give slopes 0, 1.5 and 4. */
    @ParameterizedTest
    @CsvSource({"0.5, 0.3125", "1, 1", "1.5, 2.1875"})
    void pchipHasHarmonicInnerSlopesAndThreePointEnds(double x, double expected) {
        assertThat(Curve.pchip(new double[] {0, 1, 2}, new double[] {0, 1, 4}).at(x))
                .isCloseTo(expected, within(1e-12));
    }

    @Test
    void pchipKeepsAStraightLineStraightOverUnevenKeys() {
        assertThat(Curve.pchip(FORCES, new double[] {1, 7, 15, 25}).at(9.25)).isCloseTo(19.5, within(1e-12));
    }

    @Property(seed = "1", tries = 300)
    void pchipNeverLeavesTheRangeOfTheTwoKeysAroundIt(
            @ForAll @Size(4) List<@DoubleRange(min = 0, max = 50) Double> values,
            @ForAll @DoubleRange(min = 0, max = 12) double x) {
        double[] ys = values.stream().mapToDouble(Double::doubleValue).toArray();
        int segment = x < 3 ? 0 : x < 7 ? 1 : 2;
        assertThat(Curve.pchip(FORCES, ys).at(x))
                .isBetween(
                        Math.min(ys[segment], ys[segment + 1]) - 1e-9, Math.max(ys[segment], ys[segment + 1]) + 1e-9);
    }

    @Test
    void valuesAreClampedAtTheEndsAndOneKeyIsAConstant() {
        Curve curve = Curve.pchip(new double[] {2, 4, 6}, new double[] {1, 2, 5});
        assertThat(curve.at(0)).isEqualTo(1);
        assertThat(curve.at(12)).isEqualTo(5);
        assertThat(Curve.pchip(new double[] {5}, new double[] {3}).at(9)).isEqualTo(3);
    }

    @Test
    void linearKeysGiveStraightLines() {
        Sea sea = Sea.FORM.defaults().with(Sea.KEYS.interpolation(), Interpolation.LINEAR);
        assertThat(Sea.KEYS.at(sea, 5).get(SeaKey.HEIGHT)).isEqualTo((0.6 + 4) / 2);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1.5, 5, 9.5})
    void aNewKeyLiesOnTheCurveAndBarelyChangesIt(double force) {
        Sea before = Sea.FORM.defaults();
        List<SeaKey> keys = new ArrayList<>(before.get(Sea.KEYS.keys()));
        keys.add(Sea.KEYS.newKey(before, force));
        Curve old = Sea.KEYS.curve(before, SeaKey.HEIGHT);
        Curve added = Sea.KEYS.curve(before.with(Sea.KEYS.keys(), keys), SeaKey.HEIGHT);

        assertThat(added.at(force)).isCloseTo(old.at(force), withinPercentage(0.1));
        for (double x = 0; x <= 12; x += 0.25) {
            assertThat(added.at(x)).isCloseTo(old.at(x), within(0.01 * 14));
        }
    }
}
