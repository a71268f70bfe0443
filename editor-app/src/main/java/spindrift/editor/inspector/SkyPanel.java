package spindrift.editor.inspector;

import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import spindrift.editor.control.Parts;
import spindrift.editor.document.Field;
import spindrift.presets.sky.Sky;

/** The sky's settings. A sky image brings its own sun, and so does a storm that is playing. */
final class SkyPanel extends VBox {
    SkyPanel(Field<Sky> sky, ObservableValue<Boolean> stormRules) {
        VBox page = Pages.of(sky);
        ObservableValue<Boolean> builtIn =
                sky.value().map(settings -> settings.get(Sky.IMAGE).isEmpty());
        ObservableValue<Boolean> sunIsGiven =
                Bindings.createBooleanBinding(() -> !builtIn.getValue() || stormRules.getValue(), builtIn, stormRules);
        Pages.disable(page, Field.of(sky, Sky.SUN_DIRECTION), sunIsGiven);
        Pages.disable(page, Field.of(sky, Sky.SUN_HEIGHT), sunIsGiven);
        Pages.disable(page, Field.of(sky, Sky.IMAGE_BEARING), builtIn);
        Label hint = Parts.label(
                "Cloud, haze and rain follow the force. Their curves are on the Weather tab. While a storm plays, the sun is on the Storm tab.",
                "hint");
        hint.setWrapText(true);
        page.getChildren().add(hint);
        getChildren().add(page);
    }
}
