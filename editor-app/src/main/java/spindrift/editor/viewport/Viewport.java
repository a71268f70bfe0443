package spindrift.editor.viewport;

import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import spindrift.editor.background.LiveAssets;
import spindrift.editor.control.Widgets;
import spindrift.presets.Preset;
import spindrift.renderer.preview.FrameInfo;
import spindrift.renderer.preview.PreviewThread;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.sound.SoundBlock;

/** Shows the live sea and the controls that overlay it. */
public final class Viewport extends StackPane implements AutoCloseable {
    private final ViewState view;
    private final FrameView picture = new FrameView();
    private final Label notice = Widgets.label("Loading…", "notice");
    private final ObjectProperty<Optional<FrameInfo>> frame = new SimpleObjectProperty<>(Optional.empty());
    private final FrameRequester requests;
    private final SoundMonitor sound;
    private final ObjectProperty<List<String>> errors = new SimpleObjectProperty<>(List.of());

    public Viewport(
            ObservableValue<Preset> preset,
            LiveAssets assets,
            ViewState view,
            ShipActions ships,
            PinGestures pins,
            Stage stage) {
        sound = new SoundMonitor(preset, view.visibility());
        this.view = view;
        setId("viewport");
        setMinSize(240, 135);
        picture.setId("picture");
        notice.setMouseTransparent(true);
        HelmBar helm = new HelmBar(view.helm(), frame);
        setAlignment(helm, Pos.BOTTOM_LEFT);
        LoudnessMeterView meter = new LoudnessMeterView(frame, sound);
        setAlignment(meter, Pos.BOTTOM_RIGHT);

        BakeBar bake = new BakeBar(view, frame);
        setAlignment(bake, Pos.BOTTOM_LEFT);
        bake.translateYProperty()
                .bind(helm.heightProperty()
                        .multiply(Bindings.when(helm.visibleProperty()).then(-1).otherwise(0)));
        PassTimings statistics = new PassTimings(view, frame);
        setAlignment(statistics, Pos.TOP_LEFT);
        getChildren()
                .addAll(
                        picture,
                        new ComparisonSplitter(view),
                        notice,
                        statistics,
                        ViewportBars.left(view),
                        ViewportBars.right(view, ships, frame),
                        meter,
                        bake,
                        helm,
                        pickerPrompt());
        // What is being typed must be committed before a press selects something else.
        picture.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> requestFocus());
        pins.install(picture, frame);
        ShipGestures.install(picture, this, ships, view, frame);
        HelmKeys.install(this, view.helm());
        CameraGestures.install(this, view);

        requests = new FrameRequester(
                preset, assets, view, picture, stage, PreviewThread.start(preset.getValue(), new PreviewListener()));
    }

    private Node pickerPrompt() {
        Label prompt = Widgets.label("Click a position in the picture. Esc cancels.", "notice");
        prompt.visibleProperty().bind(view.positionPicker().map(Optional::isPresent));
        prompt.setMouseTransparent(true);
        setAlignment(prompt, Pos.TOP_CENTER);
        view.positionPicker().subscribe((before, after) -> requestFocus());
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                view.positionPicker().set(Optional.empty());
            }
        });
        return prompt;
    }

    /** Returns the frame that is showing. It is empty until the first frame, and stays empty without OpenGL. */
    public ObservableValue<Optional<FrameInfo>> frame() {
        return frame;
    }

    /** Returns the preview's latest error. */
    public ObservableValue<List<String>> errors() {
        return errors;
    }

    public ViewState view() {
        return view;
    }

    public SoundMonitor sound() {
        return sound;
    }

    @Override
    public void close() {
        requests.close();
        sound.close();
    }

    private final class PreviewListener implements PreviewThread.Listener {
        @Override
        public void onFrame(ArgbImage pixels, FrameInfo shown, Runnable release) {
            Platform.runLater(() -> {
                picture.show(pixels);
                release.run();
                notice.setVisible(false);
                frame.set(Optional.of(shown));
            });
        }

        @Override
        public void onSound(SoundBlock block) {
            sound.play(block);
        }

        @Override
        public void onRestart(String message) {
            Platform.runLater(() -> {
                errors.set(List.of());
                errors.set(List.of(message));
            });
        }

        @Override
        public void onUnavailable(String message) {
            Platform.runLater(() -> {
                notice.setText(message + "\n\nYou can still edit and save the preset.");
                notice.setVisible(true);
                frame.set(Optional.empty());
            });
        }
    }
}
