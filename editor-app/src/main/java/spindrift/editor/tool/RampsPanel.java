package spindrift.editor.tool;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import spindrift.editor.control.FoamRampPreview;
import spindrift.editor.control.ValidatedTextField;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.document.ValueBinding;
import spindrift.editor.storage.FileTaskQueue;
import spindrift.presets.Preset;
import spindrift.presets.color.Rgb;
import spindrift.presets.water.Ramps;
import spindrift.renderer.assets.SceneAssets;

/** The foam, tint and opacity ramps, one over another. The tools are those of the ramp that was touched last. */
public final class RampsPanel extends BorderPane implements PresetClipboard.Holder {
    private final RampSwatches swatches;
    private final FileTaskQueue disk;
    private final ObjectProperty<RampEditor<?>> chosen = new SimpleObjectProperty<>();
    private final Map<String, Runnable> choosers;
    private final VBox main = new VBox(new Region());
    private final List<Region> strips = new ArrayList<>();

    RampsPanel(
            ValueBinding<Preset> preset,
            ObservableValue<Optional<SceneAssets>> assets,
            RampSwatches swatches,
            FileTaskQueue disk) {
        this.swatches = swatches;
        this.disk = disk;
        setId("ramps");
        getStyleClass().add("tool-panel");
        main.getStyleClass().add("main");
        setCenter(main);
        ParameterBinding<Ramps> ramps = ParameterBinding.of(preset, Preset.RAMPS);
        FoamRampPreview foam = new FoamRampPreview(ramps.value(), assets.map(made -> made.map(SceneAssets::foam)));
        choosers = Map.of(
                Ramps.FOAM.name(),
                add(new RampEditor<>(ParameterBinding.of(ramps, Ramps.FOAM), "no foam → densest"), foam),
                Ramps.TINT.name(),
                add(new RampEditor<>(ParameterBinding.of(ramps, Ramps.TINT), "shallow → deep")),
                Ramps.OPACITY.name(),
                add(new RampEditor<>(ParameterBinding.of(ramps, Ramps.OPACITY), "shallow → deep")));
        choose(Ramps.TINT.name());
    }

    /** Makes a ramp the chosen one, by its name in JSON. */
    public void choose(String ramp) {
        choosers.getOrDefault(ramp, () -> {}).run();
    }

    @Override
    public void copy() {
        menu().copy();
    }

    @Override
    public void paste() {
        menu().paste();
    }

    public void importGradient() {
        menu().importGradient();
    }

    public void keepSwatch() {
        menu().keep();
    }

    /** Colours the selected stop of the chosen ramp or, if that holds numbers, of the tint ramp. */
    public void takeColor(Rgb color) {
        if (chosen.get().color().isEmpty()) {
            choose(Ramps.TINT.name());
        }
        chosen.get().color().ifPresent(field -> field.apply("Pick colour", color));
    }

    private RampMenu<?> menu() {
        return chosen.get().menu(swatches, disk);
    }

    /** Returns what makes this ramp the chosen one. */
    private Runnable add(RampEditor<?> editor, Node... under) {
        Region strip = editor.strip(under);
        Region tools = editor.tools(editor.menu(swatches, disk).button());
        Region details = editor.stopDetails();
        strips.add(strip);
        main.getChildren().add(strip);
        VBox.setVgrow(strip, Priority.ALWAYS);
        Runnable choose = () -> {
            strips.forEach(each -> each.pseudoClassStateChanged(Widgets.SELECTED, each.equals(strip)));
            main.getChildren().set(0, tools);
            setRight(details);
            chosen.set(editor);
        };
        strip.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            ValidatedTextField.finishTyping(getScene());
            choose.run();
        });
        return choose;
    }
}
