package spindrift.editor.library;

import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.image.ImageView;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import spindrift.editor.control.Widgets;

/** Shows a folder's heading, or a preset's thumbnail with its title and its parent. */
final class LibraryCell extends ListCell<LibraryRow> {
    private static final double THUMBNAIL_WIDTH = 150;
    private static final PseudoClass FOLDER = PseudoClass.getPseudoClass("folder");

    private final ImageView thumbnail = new ImageView();
    private final Label title = new Label();
    private final Label parent = Widgets.label("", "hint");
    private final VBox card = Widgets.column("card", thumbnail, title, parent);

    /** A click on a heading calls {@code toggleFolder}, and a double-click on a preset calls {@code open}. */
    LibraryCell(Consumer<String> toggleFolder, Consumer<LibraryEntry> open) {
        thumbnail.setFitWidth(THUMBNAIL_WIDTH);
        thumbnail.setFitHeight(THUMBNAIL_WIDTH * LibraryScanner.HEIGHT / LibraryScanner.WIDTH);
        Widgets.showWhile(parent, parent.textProperty().isNotEmpty());
        setPrefWidth(0);
        setOnMouseClicked(event -> {
            if (getItem() instanceof LibraryRow.Folder folder) {
                toggleFolder.accept(folder.name());
            } else if (getItem() instanceof LibraryEntry entry && event.getClickCount() == 2) {
                open.accept(entry);
            }
        });
    }

    @Override
    protected void updateItem(LibraryRow row, boolean empty) {
        super.updateItem(row, empty);
        pseudoClassStateChanged(FOLDER, row instanceof LibraryRow.Folder);
        setText("");
        setGraphic(null);
        if (row instanceof LibraryRow.Folder folder) {
            setText(folder.name());
            setGraphic(new FontIcon(folder.open() ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT));
        } else if (row instanceof LibraryEntry entry) {
            thumbnail.setImage(entry.thumbnail().orElse(null));
            title.setText(entry.title());
            parent.setText(entry.parentTitle().map(name -> "extends " + name).orElse(""));
            setGraphic(card);
        }
    }
}
