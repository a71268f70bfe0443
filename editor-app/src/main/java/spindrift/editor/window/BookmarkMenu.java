package spindrift.editor.window;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.Menu;
import spindrift.editor.viewport.CameraBookmarks;
import spindrift.renderer.camera.Camera;

/** The menu of camera bookmarks, each on a number key. */
final class BookmarkMenu extends Menu {
    private final CameraBookmarks bookmarks;

    BookmarkMenu(MenuItems items, CameraBookmarks bookmarks, ObjectProperty<Camera> camera) {
        super("Camera B_ookmarks");
        this.bookmarks = bookmarks;
        IntStream.range(0, CameraBookmarks.MAX_BOOKMARKS)
                .mapToObj(
                        i -> items.item("", "Alt+" + (i + 1), () -> bookmark(i).ifPresent(camera::set)))
                .forEach(getItems()::add);
        getItems().add(items.item("_Bookmark This Camera", "Shortcut+B", () -> {
            bookmarks.add(camera.get());
            updateItems();
        }));
        getItems().add(items.item("_Clear All Bookmarks", () -> {
            bookmarks.clear();
            updateItems();
        }));
        updateItems();
    }

    private Optional<Camera> bookmark(int index) {
        return bookmarks.all().stream().skip(index).findFirst();
    }

    private void updateItems() {
        for (int i = 0; i < CameraBookmarks.MAX_BOOKMARKS; i++) {
            getItems().get(i).setVisible(bookmark(i).isPresent());
            getItems().get(i).setText(bookmark(i).map(BookmarkMenu::name).orElse(""));
        }
    }

    private static String name(Camera camera) {
        return String.format(
                Locale.ROOT, "%s, towards %03d°", camera.mode(), Math.floorMod(Math.round(camera.bearing()), 360));
    }
}
