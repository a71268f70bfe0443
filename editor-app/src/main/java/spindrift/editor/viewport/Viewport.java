package spindrift.editor.viewport;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import spindrift.editor.control.Parts;
import spindrift.presets.Preset;
import spindrift.preview.asset.Picture;
import spindrift.preview.draw.Display;
import spindrift.preview.draw.Overlay;
import spindrift.preview.live.Frame;
import spindrift.preview.live.LivePreview;
import spindrift.preview.live.Request;
import spindrift.preview.live.Rival;
import spindrift.preview.scenery.Scenery;
import spindrift.preview.wind.Block;
import spindrift.preview.world.Camera;
import spindrift.preview.world.View;

/** The live sea. It posts every change to the preview's thread, and shows what comes back. */
public final class Viewport extends StackPane implements AutoCloseable {
    private final ObservableValue<Preset> preset;
    private final SceneryFeed scenery;
    private final ViewState view;
    private final PictureView picture = new PictureView();
    private final Label notice = Parts.label("Raising the sea…", "notice");
    private final ObjectProperty<Optional<Frame>> frame = new SimpleObjectProperty<>(Optional.empty());
    private final LivePreview preview;
    private final Stage stage;
    private final SoundDesk sound;
    private final SceneryFeed rivalScenery;
    private final ObjectProperty<List<String>> faults = new SimpleObjectProperty<>(List.of());
    private boolean requestDue;

    public Viewport(
            ObservableValue<Preset> preset,
            SceneryFeed scenery,
            ViewState view,
            ShipActions ships,
            PlaceGestures places,
            Stage stage) {
        sound = new SoundDesk(preset);
        rivalScenery = new SceneryFeed(
                view.compared().map(other -> other.map(Compared::preset).orElse(Preset.defaults())));
        this.scenery = scenery;
        this.preset = preset;
        this.view = view;
        this.stage = stage;
        setId("viewport");
        setMinSize(240, 135);
        picture.setId("picture");
        notice.setMouseTransparent(true);
        HelmBar helm = new HelmBar(view.helm(), frame);
        setAlignment(helm, Pos.BOTTOM_LEFT);
        MeterView meter = new MeterView(frame, sound);
        setAlignment(meter, Pos.BOTTOM_RIGHT);
        Label prompt = Parts.label("Click a place on the sea. Esc gives up.", "notice");
        prompt.visibleProperty().bind(view.picker().map(Optional::isPresent));
        prompt.setMouseTransparent(true);
        setAlignment(prompt, Pos.TOP_CENTER);
        view.picker().subscribe((before, after) -> requestFocus());
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                view.picker().set(Optional.empty());
            }
        });
        BakeBar bake = new BakeBar(view, frame);
        setAlignment(bake, Pos.BOTTOM_LEFT);
        bake.translateYProperty()
                .bind(helm.heightProperty()
                        .multiply(Bindings.when(helm.visibleProperty()).then(-1).otherwise(0)));
        Statistics statistics = new Statistics(view, frame);
        setAlignment(statistics, Pos.TOP_LEFT);
        getChildren()
                .addAll(
                        picture,
                        new Wipe(view),
                        notice,
                        statistics,
                        tools(),
                        shipTools(ships),
                        meter,
                        bake,
                        helm,
                        prompt);
        places.install(picture, frame);
        ShipGestures.install(picture, this, ships, view, frame);
        HelmKeys.install(this, view.helm());
        CameraGestures.install(this, view);

        preview = LivePreview.start(new Receiver());
        List<ObservableValue<?>> causes = List.of(
                preset,
                scenery.made(),
                view.camera(),
                view.display(),
                view.marks(),
                view.helm(),
                view.inStorm(),
                view.compared(),
                view.wipe(),
                view.bake(),
                rivalScenery.made(),
                view.tier(),
                view.statistics(),
                view.playback(),
                picture.layoutBoundsProperty(),
                stage.renderScaleXProperty(),
                stage.iconifiedProperty());
        causes.forEach(cause -> cause.subscribe((before, after) -> requestSoon()));
    }

    /** What is showing; empty until the first picture, and for good if there is no OpenGL. */
    public ObservableValue<Optional<Frame>> frame() {
        return frame;
    }

    /** What the preview last stumbled over. */
    public ObservableValue<List<String>> faults() {
        return faults;
    }

    public ViewState view() {
        return view;
    }

    public SoundDesk sound() {
        return sound;
    }

    @Override
    public void close() {
        preview.close();
        sound.close();
        rivalScenery.close();
    }

    private Node tools() {
        ChoiceBox<View> camera =
                Parts.chooser(List.of(View.values()), view.camera().map(Camera::view), view::lookFrom);
        camera.setId("camera");
        camera.setTooltip(Parts.tooltip("The camera. Drag to orbit, Shift-drag to pan, scroll to zoom, F to reset."));
        ChoiceBox<Tier> quality = Parts.chooser(List.of(Tier.values()), view.tier(), view.tier()::set);
        quality.setId("quality");
        quality.setTooltip(
                Parts.tooltip(
                        "The preview's quality. It adds detail, and never changes the big waves. Auto follows the frame rate."));
        ChoiceBox<Display> layer = Parts.chooser(List.of(Display.values()), view.display(), view.display()::set);
        layer.setId("layer");
        layer.setTooltip(Parts.tooltip("Shows one layer of the water alone, or a debug view."));
        return overPicture(Parts.bar(camera, layer, quality), Pos.TOP_LEFT);
    }

    private Node shipTools(ShipActions ships) {
        MenuButton overlays = new MenuButton("Show", new FontIcon(Feather.EYE));
        overlays.setId("show-menu");
        overlays.setFocusTraversable(false);
        overlays.getItems().addAll(overlayItems(view));
        Button helm = Parts.button(
                "take-helm", Feather.NAVIGATION, "", "Sail the selected ship with the keyboard", ships::toggleHelm);
        helm.textProperty().bind(view.helm().map(hand -> hand.isTaken() ? "Leave the helm" : "Take the helm"));
        helm.disableProperty().bind(ships.selection().cannotRemove());
        return overPicture(Parts.bar(overlays, helm), Pos.TOP_RIGHT);
    }

    /** A tick for each overlay. */
    public static List<CheckMenuItem> overlayItems(ViewState view) {
        return Arrays.stream(Overlay.values())
                .map(overlay -> {
                    CheckMenuItem item = new CheckMenuItem(overlay.toString());
                    view.marks().subscribe(marks -> item.setSelected(marks.shows(overlay)));
                    item.setOnAction(event -> view.show(overlay, item.isSelected()));
                    return item;
                })
                .toList();
    }

    private static Node overPicture(HBox tools, Pos corner) {
        tools.getStyleClass().add("over-picture");
        tools.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setAlignment(tools, corner);
        return tools;
    }

    /** One gesture may change both the preset and the camera, and no picture may show only one of the two. */
    private void requestSoon() {
        if (!requestDue) {
            requestDue = true;
            Platform.runLater(this::request);
        }
    }

    private void request() {
        requestDue = false;
        double scale = stage.isIconified() ? 0 : stage.getRenderScaleX();
        scenery.made()
                .getValue()
                .ifPresent(made -> preview.post(new Request(
                        view.shown(preset.getValue()),
                        view.bakeIn(ShownBake.Part.ALL).map(made::playing).orElse(made),
                        rival(made),
                        view.camera().get(),
                        view.display().get(),
                        view.marks().get(),
                        view.helm().get(),
                        view.tier().get().quality(),
                        view.playback().getValue(),
                        view.statistics().get(),
                        (int) Math.round(scale * picture.getWidth()),
                        (int) Math.round(scale * picture.getHeight()))));
    }

    private Optional<Rival> rival(Scenery own) {
        double wipe = view.wipe().get();
        return view.bakeIn(ShownBake.Part.LEFT)
                .map(bake -> new Rival(view.shown(preset.getValue()), own.playing(bake), wipe))
                .or(() -> view.compared()
                        .get()
                        .flatMap(other -> rivalScenery
                                .made()
                                .getValue()
                                .map(theirs -> new Rival(view.shown(other.preset()), theirs, wipe))));
    }

    private final class Receiver implements LivePreview.Listener {
        @Override
        public void show(Picture pixels, Frame shown, Runnable release) {
            Platform.runLater(() -> {
                picture.show(pixels);
                release.run();
                notice.setVisible(false);
                frame.set(Optional.of(shown));
            });
        }

        @Override
        public void hear(Block block) {
            sound.hear(block);
        }

        @Override
        public void stumble(String message) {
            Platform.runLater(() -> {
                faults.set(List.of());
                faults.set(List.of(message));
            });
        }

        @Override
        public void fail(String message) {
            Platform.runLater(() -> {
                notice.setText(message + "\n\nYou can still edit and save the preset.");
                notice.setVisible(true);
                frame.set(Optional.empty());
            });
        }
    }
}
