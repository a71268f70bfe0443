package spindrift.editor.viewport;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import spindrift.editor.document.Inputs;
import spindrift.pipeline.bake.playback.LoadedBake;
import spindrift.presets.Preset;
import spindrift.presets.form.Pair;
import spindrift.renderer.camera.Camera;
import spindrift.renderer.camera.CameraMode;
import spindrift.renderer.frame.DisplayMode;
import spindrift.renderer.frame.Overlay;
import spindrift.renderer.frame.OverlaySettings;
import spindrift.renderer.preview.PlaybackState;
import spindrift.simulation.ship.HelmInput;

/** How the artist is watching. */
public final class ViewState {
    private final ObjectProperty<Camera> camera = new SimpleObjectProperty<>(CameraMode.ORBIT.camera());
    private final ObjectProperty<DisplayMode> display = new SimpleObjectProperty<>(DisplayMode.ALL);
    private final ObjectProperty<QualityChoice> tier = new SimpleObjectProperty<>(QualityChoice.AUTOMATIC);
    private final BooleanProperty statistics = new SimpleBooleanProperty();
    private final ObjectProperty<PlaybackState> playback = new SimpleObjectProperty<>(PlaybackState.INITIAL);

    private final ObjectProperty<OverlaySettings> marks = new SimpleObjectProperty<>(OverlaySettings.NONE);
    private final ObjectProperty<HelmInput> helm = new SimpleObjectProperty<>(HelmInput.NONE);

    private final ObjectProperty<Optional<Consumer<Pair>>> picker = new SimpleObjectProperty<>(Optional.empty());

    private final BooleanProperty inStorm = new SimpleBooleanProperty(true);
    private final ObjectProperty<Optional<ComparisonTarget>> compared = new SimpleObjectProperty<>(Optional.empty());
    private final DoubleProperty wipe = new SimpleDoubleProperty(0.5);

    private final ObjectProperty<Optional<ShownBake>> bake = new SimpleObjectProperty<>(Optional.empty());

    public ViewState() {
        // There is one wipe.
        compared.subscribe(other -> {
            if (other.isPresent()
                    && bakeIn(ShownBake.Part.LEFT, Inputs.UNTRACKED).isPresent()) {
                showBakeIn(ShownBake.Part.NONE);
            }
        });
    }

    public ObjectProperty<Optional<ShownBake>> bake() {
        return bake;
    }

    /** The bake, if it has this part of the picture. */
    Optional<LoadedBake> bakeIn(ShownBake.Part part, Inputs in) {
        return in.get(bake).filter(shown -> shown.part() == part).map(ShownBake::loadedBake);
    }

    public void showBakeIn(ShownBake.Part part) {
        if (part == ShownBake.Part.LEFT && bake.get().isPresent()) {
            compared.set(Optional.empty());
        }
        bake.set(bake.get().map(shown -> shown.in(part)));
    }

    /** Who is waiting for the artist to click a place on the sea. */
    public ObjectProperty<Optional<Consumer<Pair>>> picker() {
        return picker;
    }

    public void show(Overlay overlay, boolean show) {
        marks.set(marks.get().withOverlay(overlay, show));
    }

    public ObjectProperty<OverlaySettings> marks() {
        return marks;
    }

    public ObjectProperty<HelmInput> helm() {
        return helm;
    }

    public ObjectProperty<Camera> camera() {
        return camera;
    }

    public ObjectProperty<DisplayMode> display() {
        return display;
    }

    public ObjectProperty<QualityChoice> tier() {
        return tier;
    }

    /** Whether the cost of each pass is shown. */
    public BooleanProperty statistics() {
        return statistics;
    }

    public ObservableValue<PlaybackState> playback() {
        return playback;
    }

    public void lookFrom(CameraMode view) {
        camera.set(view.camera());
    }

    /** Takes back all orbiting, panning and zooming. */
    public void resetCamera() {
        lookFrom(camera.get().mode());
    }

    public void togglePlaying() {
        playback.set(playback.get().withPlaying(!playback.get().playing()));
    }

    public void step() {
        playback.set(playback.get().stepped());
    }

    public void rewind() {
        seek(0);
    }

    public void seek(double time) {
        playback.set(playback.get().seekingTo(time));
    }

    /** Pauses at a time, with the ships just as a sea trial finds them. */
    public void replay(double time) {
        playback.set(playback.get().replayingTo(time));
    }

    /** A seek by a hand that is still moving. */
    void scrub(double time) {
        playback.set(playback.get().scrubbingTo(time));
    }

    /** Whether a preset's storm plays, or its dial rules. */
    public BooleanProperty inStorm() {
        return inStorm;
    }

    /** A preset as it is to be shown. */
    public Preset shown(Preset preset, Inputs in) {
        return in.get(inStorm) ? preset : preset.withoutStorm();
    }

    public ObjectProperty<Optional<ComparisonTarget>> compared() {
        return compared;
    }

    /** How much of the picture's width the compared preset takes, from the left. */
    public DoubleProperty wipe() {
        return wipe;
    }
}
