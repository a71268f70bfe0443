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

/** The base class of the small windows that run a slow job. Closing the window cancels the job. */
abstract class JobWindow extends VBox {
    final ProgressTask task;

    JobWindow(String name) {
        task = new ProgressTask(name);
    }

    final Stage show(Window owner, String title, double width) {
        getStyleClass().add("page");
        setPrefWidth(width);
        Stage stage = new Stage();
        stage.initOwner(owner);
        stage.setTitle(title);
        stage.setScene(new Scene(this));
        stage.getScene().getStylesheets().addAll(owner.getScene().getStylesheets());
        stage.setOnHidden(event -> task.cancel());
        stage.show();
        return stage;
    }

    /** Returns a request with the viewport's camera, layer and quality. The assets must have been loaded. */
    static PictureRequest pictureRequest(EditorContext context, double time, int width, int height) {
        ViewState view = context.view();
        return new PictureRequest(
                view.presetToRender(context.document().get(), Inputs.UNTRACKED),
                context.assets().loaded().getValue().orElseThrow(),
                view.quality().get().quality().orElse(Quality.NORMAL),
                time,
                new FrameSettings(view.camera().get(), view.displayMode().get(), OverlaySettings.NONE, width, height));
    }
}
