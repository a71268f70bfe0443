package spindrift.editor.viewport;

import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.control.Parts;
import spindrift.presets.Preset;
import spindrift.presets.form.Decimals;
import spindrift.preview.flipbook.Flipbook;
import spindrift.preview.live.Frame;

/** Says which bake is playing, and switches between it and the live sea. */
final class BakeBar extends HBox {
    BakeBar(ViewState view, ObservableValue<Optional<Frame>> frame) {
        setId("bake-bar");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        visibleProperty().bind(view.bake().map(Optional::isPresent));
        Label name = Parts.label("", "hint");
        name.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> view.bake()
                                .get()
                                .flatMap(bake -> frame.getValue().map(shown -> title(bake.flipbook(), shown)))
                                .orElse(""),
                        view.bake(),
                        frame));
        HBox parts = Parts.segments(
                List.of(ShownBake.Part.values()),
                view.bake().map(bake -> bake.map(ShownBake::part).orElse(ShownBake.Part.NONE)),
                view::showBakeIn,
                ShownBake.Part::toString);
        getChildren()
                .addAll(
                        name,
                        parts,
                        Parts.button(
                                "stop-bake",
                                Feather.X,
                                "",
                                "Stop playing the bake",
                                () -> view.bake().set(Optional.empty())));
    }

    private static String title(Flipbook bake, Frame frame) {
        double dial = frame.request().preset().at(frame.time()).get(Preset.FORCE);
        return bake.name() + ", baked at force " + Decimals.text(bake.forceFor(dial));
    }
}
