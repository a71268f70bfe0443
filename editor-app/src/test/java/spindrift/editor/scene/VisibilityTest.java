package spindrift.editor.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import spindrift.presets.Preset;
import spindrift.presets.sea.Sea;
import spindrift.presets.sea.SwellSystem;
import spindrift.presets.ship.Ship;

class VisibilityTest {
    private static final SwellSystem LOW = SwellSystem.FORM.defaults().with(SwellSystem.DIRECTION, 10.0);
    private static final SwellSystem HIGH = SwellSystem.FORM.defaults().with(SwellSystem.DIRECTION, 80.0);

    private static Preset withSwells(SwellSystem... swells) {
        return Preset.defaults().update(Preset.SEA, sea -> sea.with(Sea.SWELLS, List.of(swells)));
    }

    @Test
    void aHiddenSwellStaysHiddenWhenTheOneBeforeItIsDeleted() {
        Visibility second = Visibility.ALL.toggleHidden(List.of(new SceneItem(SceneKind.SWELL, 1)));

        Visibility after = second.following(withSwells(LOW, HIGH), withSwells(HIGH));

        assertThat(after.excluded(withSwells(HIGH), SceneKind.SWELL)).containsExactly(0);
    }

    @Test
    void deletingASoloedSwellEndsTheSolo() {
        Visibility first = Visibility.ALL.toggleSolo(List.of(new SceneItem(SceneKind.SWELL, 0)));

        assertThat(first.following(withSwells(LOW, HIGH), withSwells(HIGH))).isEqualTo(Visibility.ALL);
    }

    @Test
    void aHiddenShipStaysHiddenWhenItIsRenamed() {
        Visibility lead = Visibility.ALL.toggleHidden(List.of(new SceneItem(SceneKind.SHIP, 0)));
        Preset renamed = Preset.defaults()
                .with(Preset.SHIPS, List.of(Ship.FORM.defaults().with(Ship.NAME, "Tern")));

        assertThat(lead.following(Preset.defaults(), renamed).excluded(renamed, SceneKind.SHIP))
                .containsExactly(0);
    }
}
