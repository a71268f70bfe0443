package spindrift.editor.window;

import javafx.scene.Scene;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.Window;
import spindrift.editor.control.Chore;

/** A small window for a slow job. */
final class JobWindow {
    private JobWindow() {}

    /** Closing the window cancels its work. */
    static void show(Window owner, String title, VBox content, Chore chore, double width) {
        content.getStyleClass().add("page");
        content.setPrefWidth(width);
        Stage stage = new Stage();
        stage.initOwner(owner);
        stage.setTitle(title);
        stage.setScene(new Scene(content));
        stage.getScene().getStylesheets().addAll(owner.getScene().getStylesheets());
        stage.setOnHidden(event -> chore.cancel());
        stage.show();
    }
}
