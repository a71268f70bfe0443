package spindrift.pipeline.pictures;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.presets.Preset;
import spindrift.renderer.text.LabelFont;

class SheetLabelsTest {
    private static final List<Preset> FORCES =
            IntStream.rangeClosed(0, 12).mapToObj(Preset.defaults()::atForce).toList();

    private final LabelFont font = new LabelFont(13);

    @ParameterizedTest
    @ValueSource(ints = {1, 20, 60, 96, 156, 400})
    void everyLabelFits(int width) {
        assertThat(SheetLabels.of(FORCES, font, width)).hasSize(13).allMatch(label -> font.width(label) <= width);
    }

    @Test
    void aLabelKeepsItsForceAsItShortens() {
        assertThat(SheetLabels.of(FORCES, font, 400).get(8)).matches("8  Gale, \\d+ kn, \\d+\\.\\d m");
        assertThat(SheetLabels.of(FORCES, font, 20).get(8)).isEqualTo("8");
    }
}
