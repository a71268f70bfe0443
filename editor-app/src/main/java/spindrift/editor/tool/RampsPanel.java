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
import spindrift.editor.control.Playhead;
import spindrift.editor.control.ValidatedTextField;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.document.ValueBinding;
import spindrift.editor.storage.FileTaskQueue;
import spindrift.presets.Preset;
import spindrift.presets.color.Rgb;
import spindrift.presets.water.Ramps;
import spindrift.renderer.assets.SceneAssets;
import spindrift.renderer.water.FoamTexture;

/** Edits the foam, tint and opacity ramps. The toolbar acts on the ramp that was clicked last. */
public final class RampsPanel extends BorderPane implements PresetClipboard.Target {
    private final ValueBinding<Preset> preset;
    private final Playhead playhead;
    private final RampSwatches swatches;
    private final FileTaskQueue fileTasks;
    private final ObjectProperty<RampEditor<?>> chosen = new SimpleObjectProperty<>();
    private final Map<String, Runnable> choosers;
    private final VBox main = new VBox(new Region());
    private final List<Region> strips = new ArrayList<>();

    RampsPanel(
            ValueBinding<Preset> preset,
            Playhead playhead,
            ObservableValue<Optional<SceneAssets>> assets,
            RampSwatches swatches,
            FileTaskQueue fileTasks) {
        this.swatches = swatches;
        this.fileTasks = fileTasks;
        this.preset = preset;
        this.playhead = playhead;
        setId("ramps");
        getStyleClass().add("tool-panel");
        main.getStyleClass().add("main");
        setCenter(main);
        ParameterBinding<Ramps> ramps = ParameterBinding.of(preset, Preset.RAMPS);
        ObservableValue<Optional<FoamTexture>> maps = assets.map(loaded -> loaded.map(SceneAssets::foam));
        RampEditor<Rgb> foam = new RampEditor<>(ParameterBinding.of(ramps, Ramps.FOAM), "no foam → densest");
        choosers = Map.of(
                Ramps.FOAM.name(),
                add(
                        foam,
                        Optional.of(FoamWeights.of(foam.color().orElseThrow(), maps)),
                        new FoamRampPreview(ramps.value(), maps)),
                Ramps.TINT.name(),
                add(new RampEditor<>(ParameterBinding.of(ramps, Ramps.TINT), "shallow → deep"), Optional.empty()),
                Ramps.OPACITY.name(),
                add(new RampEditor<>(ParameterBinding.of(ramps, Ramps.OPACITY), "shallow → deep"), Optional.empty()));
        choose(Ramps.TINT.name());
    }

    /** Selects a ramp by its name in JSON. */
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

    public void toggleSwatch() {
        menu().toggleSwatch();
    }

    /** Sets the colour of the selected stop. If the selected ramp holds numbers, the tint ramp is used instead. */
    public void setStopColor(Rgb color) {
        if (chosen.get().color().isEmpty()) {
            choose(Ramps.TINT.name());
        }
        chosen.get().color().ifPresent(binding -> binding.apply("Pick colour", color));
    }

    private RampMenu<?> menu() {
        return chosen.get().menu(swatches, fileTasks);
    }

    /** Adds a ramp, and returns an action that selects it. */
    private Runnable add(RampEditor<?> editor, Optional<Node> besidePicker, Node... under) {
        Region strip = editor.strip(preset, playhead, under);
        Region tools = editor.tools(editor.menu(swatches, fileTasks).button());
        Region details = editor.stopDetails(besidePicker);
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
