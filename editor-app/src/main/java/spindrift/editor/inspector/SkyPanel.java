package spindrift.editor.inspector;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ComputedValue;
import spindrift.editor.document.ParameterBinding;
import spindrift.presets.form.Parameter;
import spindrift.presets.sky.Sky;

/** Edits the sky. The sun's controls are disabled while a sky image or a playing storm sets the sun. */
final class SkyPanel extends VBox {
    SkyPanel(ParameterBinding<Sky> sky, ObservableValue<Boolean> stormActive) {
        VBox page = SectionPages.of(sky);
        ObservableValue<Boolean> builtIn =
                sky.value().map(settings -> settings.get(Sky.IMAGE).isEmpty());
        for (Parameter<Sky, Double> angle : List.of(Sky.SUN_DIRECTION, Sky.SUN_HEIGHT)) {
            // A sun that is keyed by force overrules the storm's.
            SectionPages.disable(
                    page,
                    ParameterBinding.of(sky, angle),
                    ComputedValue.of(in -> !in.get(builtIn)
                            || (in.get(stormActive)
                                    && in.get(sky.value()).track(angle).isEmpty())));
        }
        for (Parameter<Sky, Double> setting : List.of(
                Sky.HIGH_CLOUD,
                Sky.STORM_CLOUDS,
                Sky.SCUD,
                Sky.CLOUD_SHADOWS,
                Sky.MOON_DIRECTION,
                Sky.MOON_HEIGHT,
                Sky.MOON_PHASE,
                Sky.STARS)) {
            SectionPages.disable(page, ParameterBinding.of(sky, setting), builtIn.map(shown -> !shown));
        }
        SectionPages.disable(page, ParameterBinding.of(sky, Sky.IMAGE_BEARING), builtIn);
        Label hint = Widgets.label(
                "Cloud, haze and rain follow the force. Their curves are in Look ▸ Weather. While a storm plays, the sun is in Waves ▸ Storm, unless it is keyed here.",
                "hint");
        hint.setWrapText(true);
        page.getChildren().add(hint);
        getChildren().add(page);
    }
}
