package spindrift.presets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.presets.sea.SeaKey;

class BeaufortTest {
    @ParameterizedTest
    @CsvSource({"1, Light air, 1, 3", "4, Moderate breeze, 11, 16", "7, Near gale, 28, 33", "11, Violent storm, 56, 63"
    })
    void namesAndKnotsMatchTheBeaufortScale(double force, String name, double minKnots, double maxKnots) {
        assertThat(Beaufort.name(force)).isEqualTo(name);
        assertThat(Beaufort.knots(force)).isBetween(minKnots, maxKnots);
    }

    @ParameterizedTest
    @CsvSource({"3, 0.6", "4, 1", "5, 2", "6, 3", "7, 4", "8, 5.5", "9, 7", "10, 9", "11, 11.5", "12, 14"})
    void theDefaultKeysStayNearTheWmoHeights(double force, double height) {
        SeaKey key = Preset.defaults().with(Preset.FORCE, force).seaState();
        assertThat(key.get(SeaKey.HEIGHT)).isCloseTo(height, withinPercentage(11));
    }
}
