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

/** Cameras that the artist has kept, between runs too. */
public record CameraBookmarks(EditorSettings settings) {
    /** One for each number key. */
    public static final int MOST = 9;

    private static final String NAME = "bookmark";

    public List<Camera> all() {
        return settings.list(NAME).stream()
                .flatMap(text -> parse(text).stream())
                .toList();
    }

    /** With no room left, the oldest goes. */
    public void add(Camera camera) {
        List<String> kept = new ArrayList<>(settings.list(NAME));
        kept.add(DoubleStream.of(camera.bearing(), camera.pitch(), camera.distance(), camera.panX(), camera.panZ())
                .mapToObj(Decimals::text)
                .collect(Collectors.joining(" ", EnumType.id(camera.mode()) + " ", "")));
        settings.putList(NAME, kept.subList(Math.max(0, kept.size() - MOST), kept.size()));
    }

    public void clear() {
        settings.putList(NAME, List.of());
    }

    private static Optional<Camera> parse(String text) {
        List<String> words = List.of(text.split(" ", -1));
        double[] numbers = words.stream()
                .flatMap(word -> NumberText.parse(word).stream())
                .mapToDouble(Double::doubleValue)
                .toArray();
        return new EnumType<>(CameraMode.class)
                .find(words.get(0))
                .filter(view -> numbers.length == 5)
                .map(view -> new Camera(view, numbers[0], numbers[1], numbers[2], numbers[3], numbers[4])
                        .orbited(0, 0)
                        .zoomed(1));
    }
}
