package spindrift.editor.library;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Priority;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.DependencyTracker;
import spindrift.editor.storage.FileActions;

/** Offers the built-in presets as large pictures over the viewport. It is what a first start shows. */
public final class LibraryGallery extends VBox {
    private static final double PICTURE_WIDTH = 198;

    private final TilePane cards = new TilePane();

    public LibraryGallery(LibraryPanel library, FileActions files) {
        setId("gallery");
        setVisible(false);
        ScrollPane scroller = new ScrollPane(cards);
        scroller.setFitToWidth(true);
        setVgrow(scroller, Priority.ALWAYS);
        cards.getStyleClass().add("cards");
        getChildren()
                .addAll(
                        Widgets.bar(
                                Widgets.label("Choose a sea to start from", "gallery-title"),
                                Widgets.spacer(),
                                Widgets.button(
                                        "gallery-open",
                                        Feather.FOLDER,
                                        "Open a file…",
                                        "Open one of your own presets",
                                        () -> closeAnd(files::open)),
                                Widgets.button(
                                        "gallery-close",
                                        Feather.X,
                                        "Keep this sea",
                                        "Go on with the sea that is open (Esc)",
                                        () -> setVisible(false))),
                        scroller);
        setOnKeyPressed(event -> setVisible(event.getCode() != KeyCode.ESCAPE));
        DependencyTracker.watch(in -> cards.getChildren()
                .setAll(
                        !in.get(visibleProperty())
                                ? List.of()
                                : in.get(library.entries()).stream()
                                        .filter(LibraryEntry::isBuiltIn)
                                        .map(entry -> card(entry, files))
                                        .toList()));
    }

    public void open() {
        setVisible(true);
        requestFocus();
    }

    private void closeAnd(Runnable action) {
        setVisible(false);
        action.run();
    }

    private Node card(LibraryEntry entry, FileActions files) {
        ImageView picture = new ImageView(entry.thumbnail().orElse(null));
        picture.setFitWidth(PICTURE_WIDTH);
        picture.setFitHeight(PICTURE_WIDTH * LibraryScanner.HEIGHT / LibraryScanner.WIDTH);
        Button card = new Button(entry.title(), picture);
        card.getStyleClass().add("card");
        card.setOnAction(event -> closeAnd(() -> files.openFromLibrary(entry.reference())));
        return card;
    }
}
