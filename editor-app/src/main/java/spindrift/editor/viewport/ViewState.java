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
import spindrift.editor.scene.Visibility;
import spindrift.pipeline.bake.playback.LoadedBake;
import spindrift.presets.Preset;
import spindrift.presets.form.Pair;
import spindrift.presets.form.Range;
import spindrift.renderer.camera.Camera;
import spindrift.renderer.camera.CameraMode;
import spindrift.renderer.frame.DisplayMode;
import spindrift.renderer.frame.Overlay;
import spindrift.renderer.frame.OverlaySettings;
import spindrift.renderer.preview.PlaybackState;
import spindrift.simulation.sea.SeaState;
import spindrift.simulation.ship.HelmInput;

/** The viewport's settings: camera, layer, quality, overlays, playback and comparison. None is saved in the preset. */
public final class ViewState {
    private final ObjectProperty<Camera> camera = new SimpleObjectProperty<>(CameraMode.ORBIT.camera());
    private final ObjectProperty<DisplayMode> displayMode = new SimpleObjectProperty<>(DisplayMode.ALL);
    private final ObjectProperty<QualityChoice> quality = new SimpleObjectProperty<>(QualityChoice.AUTOMATIC);
    private final BooleanProperty statistics = new SimpleBooleanProperty();
    private final ObjectProperty<PlaybackState> playback = new SimpleObjectProperty<>(PlaybackState.INITIAL);

    private final ObjectProperty<OverlaySettings> overlays = new SimpleObjectProperty<>(OverlaySettings.NONE);
    private final ObjectProperty<HelmInput> helm = new SimpleObjectProperty<>(HelmInput.NONE);

    private final ObjectProperty<Optional<Consumer<Pair>>> positionPicker =
            new SimpleObjectProperty<>(Optional.empty());

    private final ObjectProperty<Range> soloedWavelengths = new SimpleObjectProperty<>(SeaState.ALL_WAVELENGTHS);
    private final BooleanProperty stormPlaying = new SimpleBooleanProperty(true);
    private final ObjectProperty<Optional<ComparisonTarget>> compared = new SimpleObjectProperty<>(Optional.empty());
    private final DoubleProperty split = new SimpleDoubleProperty(0.5);

    private final ObjectProperty<Optional<ShownBake>> bake = new SimpleObjectProperty<>(Optional.empty());

    private final ObjectProperty<Visibility> visibility = new SimpleObjectProperty<>(Visibility.ALL);

    public ViewState() {
        // A comparison and an A/B bake share the splitter, so only one can be shown.
        compared.subscribe(other -> {
            if (other.isPresent()
                    && bakeIn(ShownBake.Part.LEFT, Inputs.UNTRACKED).isPresent()) {
                showBakeIn(ShownBake.Part.NONE);
            }
        });
    }

    public ObjectProperty<Visibility> visibility() {
        return visibility;
    }

    /** Returns the preset that the viewport shows: the one to render, without what is hidden. */
    public Preset presetInViewport(Preset preset, Inputs in) {
        return in.get(visibility).applyTo(presetToRender(preset, in));
    }

    public ObjectProperty<Optional<ShownBake>> bake() {
        return bake;
    }

    /** Returns the bake if it is shown in this part of the viewport. */
    Optional<LoadedBake> bakeIn(ShownBake.Part part, Inputs in) {
        return in.get(bake).filter(shown -> shown.part() == part).map(ShownBake::loadedBake);
    }

    public void showBakeIn(ShownBake.Part part) {
        if (part == ShownBake.Part.LEFT && bake.get().isPresent()) {
            compared.set(Optional.empty());
        }
        bake.set(bake.get().map(shown -> shown.in(part)));
    }

    /** Returns the callback that is waiting for the user to click a position on the sea, if any. */
    public ObjectProperty<Optional<Consumer<Pair>>> positionPicker() {
        return positionPicker;
    }

    public void show(Overlay overlay, boolean show) {
        overlays.set(overlays.get().withOverlay(overlay, show));
    }

    public ObjectProperty<OverlaySettings> overlays() {
        return overlays;
    }

    public ObjectProperty<HelmInput> helm() {
        return helm;
    }

    /** Returns the wavelengths, m, that the viewport shows. The others are muted. */
    public ObjectProperty<Range> soloedWavelengths() {
        return soloedWavelengths;
    }

    public ObjectProperty<Camera> camera() {
        return camera;
    }

    public ObjectProperty<DisplayMode> displayMode() {
        return displayMode;
    }

    public ObjectProperty<QualityChoice> quality() {
        return quality;
    }

    /** Returns whether the time of each render pass is shown. */
    public BooleanProperty statistics() {
        return statistics;
    }

    public ObservableValue<PlaybackState> playback() {
        return playback;
    }

    public void setCameraMode(CameraMode mode) {
        camera.set(mode.camera());
    }

    /** Resets all orbiting, panning and zooming. */
    public void resetCamera() {
        setCameraMode(camera.get().mode());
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

    /** Pauses at a time, with the ships exactly where a sea trial has them. */
    public void replay(double time) {
        playback.set(playback.get().replayingTo(time));
    }

    /** Seeks while the user is still dragging. */
    void scrub(double time) {
        playback.set(playback.get().scrubbingTo(time));
    }

    /** Returns whether the preset's storm plays. If not, the force dial applies. */
    public BooleanProperty stormPlaying() {
        return stormPlaying;
    }

    /** Returns the preset to render, without its storm if that is switched off. */
    public Preset presetToRender(Preset preset, Inputs in) {
        return in.get(stormPlaying) ? preset : preset.withoutStorm();
    }

    public ObjectProperty<Optional<ComparisonTarget>> compared() {
        return compared;
    }

    /** Returns the fraction of the viewport's width, from the left, that shows the compared preset. */
    public DoubleProperty split() {
        return split;
    }
}
