package spindrift.editor.job;

import javafx.scene.Scene;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.Window;
import spindrift.editor.background.ProgressTask;
import spindrift.editor.context.EditorContext;
import spindrift.editor.document.Inputs;
import spindrift.editor.viewport.ViewState;
import spindrift.pipeline.pictures.PictureRequest;
import spindrift.preview.Quality;
import spindrift.renderer.frame.FrameSettings;
import spindrift.renderer.frame.OverlaySettings;

/** What a small window for a slow job holds. Closing the window cancels its work. */
abstract class JobWindow extends VBox {
    final ProgressTask chore;

    JobWindow(String name) {
        chore = new ProgressTask(name);
    }

    final void show(Window resources, String title, double width) {
        getStyleClass().add("page");
        setPrefWidth(width);
        Stage stage = new Stage();
        stage.initOwner(resources);
        stage.setTitle(title);
        stage.setScene(new Scene(this));
        stage.getScene().getStylesheets().addAll(resources.getScene().getStylesheets());
        stage.setOnHidden(event -> chore.cancel());
        stage.show();
    }

    /** The preset from the viewport's camera, with its layer and its quality. The scenery must have been made. */
    static PictureRequest take(EditorContext bench, double time, int width, int height) {
        ViewState view = bench.view();
        return new PictureRequest(
                view.shown(bench.document().get(), Inputs.UNTRACKED),
                bench.assets().made().getValue().orElseThrow(),
                view.tier().get().quality().orElse(Quality.NORMAL),
                time,
                new FrameSettings(view.camera().get(), view.display().get(), OverlaySettings.NONE, width, height));
    }
}
