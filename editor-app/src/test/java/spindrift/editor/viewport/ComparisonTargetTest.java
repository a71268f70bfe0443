package spindrift.editor.viewport;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import spindrift.presets.Preset;
import spindrift.presets.file.Library;
import spindrift.presets.file.PresetException;

class ComparisonTargetTest {
    @Test
    void bothSidesHaveOneForceUnderTheDialAndInAStorm() throws PresetException {
        ComparisonTarget calm = new ComparisonTarget("Calm", Preset.defaults().with(Preset.FORCE, 1.0));
        Preset storm = Library.open("squall-passes").preset();

        for (Preset open : List.of(storm, storm.atForce(9))) {
            assertThat(calm.inStormOf(open).at(40).get(Preset.FORCE))
                    .isEqualTo(open.at(40).get(Preset.FORCE))
                    .isGreaterThan(2);
        }
    }
}
