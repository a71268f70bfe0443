package spindrift.pipeline.check.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import spindrift.pipeline.check.CheckOptions;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.PresetChecker;
import spindrift.pipeline.check.PresetRule;
import spindrift.presets.Preset;
import spindrift.renderer.assets.SceneAssets;
import spindrift.simulation.TestPresets;

class KeyedRulesTest {
    private static List<Finding> findings(PresetRule rule, String fields) throws InterruptedException {
        Preset preset = TestPresets.fromJson(fields);
        return new PresetChecker(List.of(rule))
                .check(preset, SceneAssets.of(preset), new CheckOptions(false, List.of()))
                .findings();
    }

    @Test
    void aRampIsJudgedAtKeysAwayFromTheDial() throws InterruptedException {
        String fields =
                "'force': 0, 'tracks': {'ramps.foam': [{'force': 0, 'value': {}}, {'force': 11, 'value': {'stops': [{'at': 0, 'color': '#ffffff'}]}}]}";

        assertThat(findings(new FoamNeverClears(), fields))
                .singleElement()
                .satisfies(finding -> assertThat(finding.location().force()).contains(11.0));
    }

    @Test
    void aSwellThatDiesAwayMakesTheHeightFall() throws InterruptedException {
        String fields =
                "'sea': {'swells': [{}]}, 'tracks': {'sea.swells[0].height': [{'force': 1, 'value': 3}, {'force': 3, 'value': 0}]}";

        assertThat(findings(new HeightFalls(), fields)).hasSize(1);
    }

    @Test
    void aZonesLookMustExistUnlessItIsInTheLibrary() throws InterruptedException {
        String fields = "'wind': {'zones': [{'look': 'hurricane'}, {'look': 'gone.json'}]}";

        assertThat(findings(new FileMissing(), fields))
                .map(finding -> finding.location().path())
                .containsExactly("wind.zones[1].look");
    }
}
