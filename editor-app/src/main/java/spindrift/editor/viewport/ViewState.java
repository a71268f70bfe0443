package spindrift.editor.viewport;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import spindrift.preview.Quality;
import spindrift.preview.draw.Display;
import spindrift.preview.draw.Marks;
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
