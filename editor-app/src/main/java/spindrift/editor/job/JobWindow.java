package spindrift.editor.job;

import javafx.scene.Scene;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.Window;
import spindrift.editor.background.Chore;
import spindrift.editor.viewport.ViewState;
import spindrift.editor.workbench.Workbench;
import spindrift.preview.Quality;
import spindrift.preview.draw.Marks;
import spindrift.preview.draw.Shot;
import spindrift.preview.export.Take;

/** What a small window for a slow job holds. Closing the window cancels its work. */
abstract class JobWindow extends VBox {
    final Chore chore;

    JobWindow(String name) {
        chore = new Chore(name);
    }

    final void show(Window owner, String title, double width) {
        getStyleClass().add("page");
        setPrefWidth(width);
        Stage stage = new Stage();
        stage.initOwner(owner);
        stage.setTitle(title);
        stage.setScene(new Scene(this));
        stage.getScene().getStylesheets().addAll(owner.getScene().getStylesheets());
        stage.setOnHidden(event -> chore.cancel());
        stage.show();
    }

    /** The preset from the viewport's camera, with its layer and its quality. The scenery must have been made. */
    static Take take(Workbench bench, double time, int width, int height) {
        ViewState view = bench.view();
        return new Take(
                view.shown(bench.document().get()),
                bench.scenery().made().getValue().orElseThrow(),
                view.tier().get().quality().orElse(Quality.NORMAL),
                time,
                new Shot(view.camera().get(), view.display().get(), Marks.NONE, width, height));
    }
}
