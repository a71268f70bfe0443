package spindrift.editor.viewport;

import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ComputedValue;
import spindrift.pipeline.bake.playback.LoadedBake;
import spindrift.presets.Preset;
import spindrift.presets.form.Decimals;
import spindrift.renderer.preview.FrameInfo;

/** Shows which bake is playing, and switches between it and the live sea. */
final class BakeBar extends HBox {
    BakeBar(ViewState view, ObservableValue<Optional<FrameInfo>> frame) {
        setId("bake-bar");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        visibleProperty().bind(view.bake().map(Optional::isPresent));
        Label name = Widgets.label("", "hint");
        name.textProperty()
                .bind(ComputedValue.of(in -> in.get(view.bake())
                        .flatMap(bake -> in.get(frame).map(shown -> title(bake.loadedBake(), shown)))
                        .orElse("")));
        HBox parts = Widgets.segmentedButtons(
                List.of(ShownBake.Part.values()),
                view.bake().map(bake -> bake.map(ShownBake::part).orElse(ShownBake.Part.NONE)),
                view::showBakeIn,
                ShownBake.Part::toString);
        getChildren()
                .addAll(
                        name,
                        parts,
                        Widgets.button(
                                "stop-bake",
                                Feather.X,
                                "",
                                "Stop playing the bake",
                                () -> view.bake().set(Optional.empty())));
    }

    private static String title(LoadedBake bake, FrameInfo frame) {
        double force = frame.request().preset().at(frame.time()).get(Preset.FORCE);
        List<String> keys = bake.forcesFor(force).stream().map(Decimals::text).toList();
        return bake.name()
                + (keys.size() == 1 ? ", baked at force " : ", blending forces ")
                + String.join(" and ", keys);
    }
}
