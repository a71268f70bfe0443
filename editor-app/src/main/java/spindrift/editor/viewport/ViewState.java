package spindrift.editor.viewport;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import spindrift.presets.form.Pair;
import spindrift.preview.Quality;
import spindrift.preview.draw.Display;
import spindrift.preview.draw.Marks;
import spindrift.preview.draw.Overlay;
import spindrift.preview.live.Playback;
import spindrift.preview.ship.Helm;
import spindrift.preview.world.Camera;
import spindrift.preview.world.View;

/** How the artist is watching. */
public final class ViewState {
    private final ObjectProperty<Camera> camera = new SimpleObjectProperty<>(View.ORBIT.camera());
    private final ObjectProperty<Display> display = new SimpleObjectProperty<>(Display.ALL);
    private final ObjectProperty<Quality> quality = new SimpleObjectProperty<>(Quality.NORMAL);
    private final ObjectProperty<Playback> playback = new SimpleObjectProperty<>(Playback.FROM_THE_START);

    private final ObjectProperty<Marks> marks = new SimpleObjectProperty<>(Marks.NONE);
    private final ObjectProperty<Helm> helm = new SimpleObjectProperty<>(Helm.NONE);

    private final ObjectProperty<Optional<Consumer<Pair>>> picker = new SimpleObjectProperty<>(Optional.empty());

    /** Who is waiting for the artist to click a place on the sea. */
    public ObjectProperty<Optional<Consumer<Pair>>> picker() {
        return picker;
    }

    public void show(Overlay overlay, boolean show) {
        marks.set(marks.get().showing(overlay, show));
    }

    public ObjectProperty<Marks> marks() {
        return marks;
    }

    public ObjectProperty<Helm> helm() {
        return helm;
    }

    public ObjectProperty<Camera> camera() {
        return camera;
    }

    public ObjectProperty<Display> display() {
        return display;
    }

    public ObjectProperty<Quality> quality() {
        return quality;
    }

    public ObservableValue<Playback> playback() {
        return playback;
    }

    public void lookFrom(View view) {
        camera.set(view.camera());
    }

    /** Takes back all orbiting, panning and zooming. */
    public void resetCamera() {
        lookFrom(camera.get().view());
    }

    public void togglePlaying() {
        playback.set(playback.get().withPlaying(!playback.get().playing()));
    }

    public void step() {
        playback.set(playback.get().stepped());
    }

    public void rewind() {
        playback.set(playback.get().seekingTo(0));
    }
}
