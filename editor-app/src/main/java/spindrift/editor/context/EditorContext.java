package spindrift.editor.context;

import java.nio.file.Path;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.stage.Stage;
import spindrift.editor.background.LiveAssets;
import spindrift.editor.control.Playhead;
import spindrift.editor.document.Document;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.document.PresetAtPlayhead;
import spindrift.editor.document.UndoableEdit;
import spindrift.editor.document.ValueBinding;
import spindrift.editor.scene.SceneSelection;
import spindrift.editor.storage.EditorSettings;
import spindrift.editor.storage.FileActions;
import spindrift.editor.storage.FileTaskQueue;
import spindrift.editor.storage.ParentActions;
import spindrift.editor.viewport.PinGestures;
import spindrift.editor.viewport.ShipActions;
import spindrift.editor.viewport.StormPlayhead;
import spindrift.editor.viewport.ViewState;
import spindrift.editor.viewport.Viewport;
import spindrift.presets.Preset;
import spindrift.presets.file.Opened;

/**
 * The objects that the parts of one window share.
 *
 * @param shown the document at the force on screen
 */
public record EditorContext(
        Document document,
        PresetAtPlayhead shown,
        FileTaskQueue fileTasks,
        EditorSettings settings,
        FileActions files,
        ParentActions parents,
        SceneSelection scene,
        ShipActions ships,
        LiveAssets assets,
        Viewport viewport)
        implements AutoCloseable {

    public static EditorContext open(Opened opened, FileTaskQueue fileTasks, EditorSettings settings, Stage stage) {
        Document document = new Document(opened);
        ViewState view = new ViewState();
        document.value()
                .subscribe((before, after) ->
                        view.visibility().set(view.visibility().get().following(before, after)));
        LiveAssets assets = new LiveAssets(document.value());
        ObjectProperty<Optional<Double>> stormForce = new SimpleObjectProperty<>(Optional.empty());
        PresetAtPlayhead shown = new PresetAtPlayhead(document, stormForce);
        SceneSelection scene = new SceneSelection(shown);
        ShipActions ships = new ShipActions(scene, view);
        Viewport viewport =
                new Viewport(document.value(), assets, view, ships, new PinGestures(document, scene, view), stage);
        stormForce.bind(StormPlayhead.of(viewport).force(document.value()));
        FileActions files = new FileActions(document, settings, fileTasks);
        return new EditorContext(
                document,
                shown,
                fileTasks,
                settings,
                files,
                new ParentActions(document, fileTasks),
                scene,
                ships,
                assets,
                viewport);
    }

    public ViewState view() {
        return viewport.view();
    }

    /** Returns the force on screen. Moving it turns the dial, which takes over from a storm. */
    public Playhead forcePlayhead() {
        ValueBinding<Double> dial = new ValueBinding<>() {
            @Override
            public ObservableValue<Double> value() {
                return shown.force();
            }

            @Override
            public UndoableEdit<Double> begin(String name) {
                view().stormPlaying().set(false);
                return ParameterBinding.of(document, Preset.FORCE).begin(name);
            }
        };
        return Playhead.of(dial);
    }

    /** Returns the preset's file. File choosers open in its folder. */
    public Optional<Path> file() {
        return document.file().getValue();
    }

    @Override
    public void close() {
        viewport.close();
        assets.close();
    }
}
