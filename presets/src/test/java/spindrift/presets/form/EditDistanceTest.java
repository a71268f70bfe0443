package spindrift.presets.form;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EditDistanceTest {
    @ParameterizedTest
    @CsvSource({"kitten, sitting, 3", "flaw, lawn, 2", "'', swell, 5", "swell, '', 5", "foam, foam, 0"})
    void matchesTheTextbookExamples(String first, String second, int distance) {
        assertThat(EditDistance.between(first, second)).isEqualTo(distance);
    }
}
