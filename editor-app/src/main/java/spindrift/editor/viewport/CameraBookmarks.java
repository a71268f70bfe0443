package spindrift.editor.viewport;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import spindrift.editor.storage.EditorSettings;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.EnumType;
import spindrift.presets.form.NumberText;
import spindrift.renderer.camera.Camera;
import spindrift.renderer.camera.CameraMode;

/** The cameras that the user has bookmarked. They are stored in the editor's settings. */
public record CameraBookmarks(EditorSettings settings) {
    /** There is one bookmark for each number key. */
    public static final int MAX_BOOKMARKS = 9;

    private static final String SETTINGS_KEY = "bookmark";

    public List<Camera> all() {
        return settings.list(SETTINGS_KEY).stream()
                .flatMap(text -> parse(text).stream())
                .toList();
    }

    /** Adds a bookmark, and drops the oldest if there are too many. */
    public void add(Camera camera) {
        List<String> bookmarks = new ArrayList<>(settings.list(SETTINGS_KEY));
        bookmarks.add(DoubleStream.of(camera.bearing(), camera.pitch(), camera.distance(), camera.panX(), camera.panZ())
                .mapToObj(Decimals::text)
                .collect(Collectors.joining(" ", EnumType.id(camera.mode()) + " ", "")));
        settings.putList(
                SETTINGS_KEY, bookmarks.subList(Math.max(0, bookmarks.size() - MAX_BOOKMARKS), bookmarks.size()));
    }

    public void clear() {
        settings.putList(SETTINGS_KEY, List.of());
    }

    private static Optional<Camera> parse(String text) {
        List<String> words = List.of(text.split(" ", -1));
        double[] numbers = words.stream()
                .flatMap(word -> NumberText.parse(word).stream())
                .mapToDouble(Double::doubleValue)
                .toArray();
        return new EnumType<>(CameraMode.class)
                .find(words.get(0))
                .filter(mode -> numbers.length == 5)
                .map(mode -> new Camera(mode, numbers[0], numbers[1], numbers[2], numbers[3], numbers[4])
                        .orbited(0, 0)
                        .zoomed(1));
    }
}
