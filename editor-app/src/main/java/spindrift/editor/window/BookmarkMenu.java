package spindrift.editor.window;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.Menu;
import spindrift.editor.viewport.CameraBookmarks;
import spindrift.renderer.camera.Camera;

/** The cameras that the artist has kept, each on a number key. */
final class BookmarkMenu extends Menu {
    private final CameraBookmarks bookmarks;

    BookmarkMenu(MenuItems items, CameraBookmarks bookmarks, ObjectProperty<Camera> camera) {
        super("Camera B_ookmarks");
        this.bookmarks = bookmarks;
        IntStream.range(0, CameraBookmarks.MOST)
                .mapToObj(i -> items.item("", "Alt+" + (i + 1), () -> kept(i).ifPresent(camera::set)))
                .forEach(getItems()::add);
        getItems().add(items.item("_Bookmark This Camera", "Shortcut+B", () -> {
            bookmarks.add(camera.get());
            showNames();
        }));
        getItems().add(items.item("_Forget All Bookmarks", "Shortcut+Alt+B", () -> {
            bookmarks.clear();
            showNames();
        }));
        showNames();
    }

    private Optional<Camera> kept(int index) {
        return bookmarks.all().stream().skip(index).findFirst();
    }

    private void showNames() {
        for (int i = 0; i < CameraBookmarks.MOST; i++) {
            getItems().get(i).setVisible(kept(i).isPresent());
            getItems().get(i).setText(kept(i).map(BookmarkMenu::name).orElse(""));
        }
    }

    private static String name(Camera camera) {
        return String.format(
                Locale.ROOT, "%s, towards %03d°", camera.mode(), Math.floorMod(Math.round(camera.bearing()), 360));
    }
}
