package spindrift.presets.diff;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import spindrift.presets.Preset;
import spindrift.presets.file.Library;
import spindrift.presets.file.PresetException;
import spindrift.presets.sea.Sea;
import spindrift.presets.sea.SeaKey;

class DifferenceTest {
    @ParameterizedTest
    @MethodSource("spindrift.presets.file.Library#names")
    void revertingEveryDifferenceOneAtATimeGivesTheFirstPreset(String name) throws PresetException {
        Preset library = Library.open(name).preset();
        for (List<Preset> pair : List.of(List.of(Preset.defaults(), library), List.of(library, Preset.defaults()))) {
            // A difference is one of values, so a revert leaves the parent as it is.
            Preset expected = new Preset(pair.get(0).values(), pair.get(1).parent());
            Preset now = pair.get(1);
            for (int round = 0; round < 300 && !now.equals(expected); round++) {
                List<Difference> left = Difference.between(pair.get(0), now);
                now = left.get(round % left.size()).revert().apply(now);
            }
            assertThat(now).isEqualTo(expected);
        }
    }

    @Test
    void aKeyIsNamedByItsForceAndAnAddedOneIsOneDifference() {
        Sea sea = Sea.FORM.defaults();
        List<SeaKey> keys = new ArrayList<>(sea.get(Sea.KEYS.keys()));
        keys.set(2, keys.get(2).with(SeaKey.HEIGHT, 5.0));
        keys.add(Sea.KEYS.newKey(sea, 1));
        Preset edited = Preset.defaults().with(Preset.SEA, sea.with(Sea.KEYS.keys(), keys));

        List<Difference> differences = Difference.between(Preset.defaults(), edited);

        assertThat(differences)
                .map(Difference::toString)
                .containsExactly("Sea › Keys › Force 1: added", "Sea › Keys › Force 7 › Height: 4 m → 5 m");
        assertThat(differences.get(1).path()).isEqualTo("sea.keys[3].height");
        assertThat(Difference.between(
                        Preset.defaults(), differences.get(1).revert().apply(edited)))
                .hasSize(1);
    }
}
