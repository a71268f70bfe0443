package spindrift.editor.window;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import spindrift.editor.control.LazyTab;
import spindrift.editor.control.Parts;
import spindrift.editor.control.Playhead;
import spindrift.editor.document.Disk;
import spindrift.editor.document.Document;
import spindrift.editor.document.Field;
import spindrift.editor.document.Swatches;
import spindrift.editor.panel.Clips;
import spindrift.editor.panel.ComparePanel;
import spindrift.editor.panel.EmittersPanel;
import spindrift.editor.panel.KeyframesPanel;
import spindrift.editor.panel.MeasuredPanel;
import spindrift.editor.panel.ProblemsPanel;
import spindrift.editor.panel.RampsPanel;
import spindrift.editor.panel.RehearsalPanel;
import spindrift.editor.panel.StormPanel;
import spindrift.editor.panel.TrialPanel;
import spindrift.editor.viewport.Clock;
import spindrift.editor.viewport.Pondering;
import spindrift.editor.viewport.ProblemsFeed;
import spindrift.editor.viewport.RehearsalFeed;
import spindrift.presets.MixKey;
import spindrift.presets.Preset;
import spindrift.presets.Sea;
import spindrift.presets.SeaKey;
import spindrift.presets.Sky;
import spindrift.presets.SpeedCurve;
import spindrift.presets.SpeedKey;
import spindrift.presets.WeatherKey;
import spindrift.presets.Wind;
import spindrift.presets.WindSound;
import spindrift.presets.form.Decimals;
import spindrift.preview.check.Finding;
import spindrift.preview.check.Spot;
import spindrift.preview.draw.Overlay;
import spindrift.preview.live.Frame;
import spindrift.preview.sound.Clip;

/** The tabs under the viewport. */
final class Tools extends TabPane implements AutoCloseable {
    private final KeyframesPanel<Sea, SeaKey> keyframes;
    private final RampsPanel ramps;
    private final EmittersPanel emitterTables;
    private final ProblemsPanel problems;
    private final ComparePanel compare;
    private final Workbench bench;
    private final List<Pondering<?>> work;

    Tools(Workbench bench, Runnable showEmitter, Consumer<Spot> showSpot) {
        this.bench = bench;
        Document document = bench.document();
        Disk disk = bench.disk();
        Playhead force = Playhead.of(Field.of(document, Preset.FORCE));
        Field<Wind> wind = Field.of(document, Preset.WIND);
        RehearsalFeed rehearsal = new RehearsalFeed(document.value(), bench.scenery());
        MeasuredPanel measured = new MeasuredPanel(document);
        ramps = new RampsPanel(document, bench.scenery().made(), new Swatches(bench.settings()), disk);
        compare = new ComparePanel(document, bench.view(), disk);
        keyframes = new KeyframesPanel<>(Field.of(document, Preset.SEA), Sea.KEYS, SeaKey.HEIGHT, force, disk);
        emitterTables = new EmittersPanel(bench.tables(), bench.viewport(), bench.scenery(), rehearsal, showEmitter);
        ProblemsFeed checks = new ProblemsFeed(document.value(), bench.scenery());
        problems = new ProblemsPanel(document, checks, showSpot, this::checkFolder);
        work = List.of(rehearsal.work(), measured.work(), checks.work());

        add("Keyframes", () -> keyframes);
        add("Ramps", () -> ramps);
        Tab emitters = add("Emitters", () -> emitterTables);
        Tab rehearsed = add("Rehearsal", () -> new RehearsalPanel(document, rehearsal, bench.scenery(), disk));
        add(
                "Wind mix",
                () -> new KeyframesPanel<>(Field.of(wind, Wind.SOUND), WindSound.KEYS, MixKey.LEVEL, force, disk));
        BooleanProperty speedShown = new SimpleBooleanProperty();
        ObservableValue<Double> meter = bench.viewport()
                .frame()
                .map(shown -> shown.map(frame -> Decimals.round(frame.hearing().rms(), 1))
                        .orElse(Clip.SILENCE));
        Playhead level = Playhead.following(meter.when(speedShown));
        speedShown.bind(add(
                        "Wind speed",
                        () -> new KeyframesPanel<>(
                                Field.of(wind, Wind.SPEED), SpeedCurve.KEYS, SpeedKey.SPEED, level, disk))
                .selectedProperty());
        add(
                "Weather",
                () -> new KeyframesPanel<>(Field.of(document, Preset.SKY), Sky.KEYS, WeatherKey.CLOUD, force, disk));
        add("Storm", () -> new StormPanel(document, Clock.of(bench.viewport()), disk));
        measured.work().wanted().bind(add("Measured", () -> measured).selectedProperty());
        add("Sea trial", () -> new TrialPanel(document, bench.scenery()));
        add("Compare", () -> compare);
        watch(checks, add("Problems", () -> problems));
        setId("tools");
        setFocusTraversable(false);
        setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);

        bench.view().compared().subscribe(other -> other.ifPresent(chosen -> show(compare)));
        rehearsal.work().wanted().bind(emitters.selectedProperty().or(rehearsed.selectedProperty()));
        emitters.selectedProperty().subscribe((was, shown) -> {
            bench.view().show(Overlay.EMITTERS, shown);
            if (shown) {
                // Its histogram is of the wind as it really blows.
                rehearsal.heldRms().set(OptionalDouble.empty());
                showEmitter.run();
            }
        });
    }

    /** The tab counts the findings, even while it is closed. */
    private void watch(ProblemsFeed checks, Tab tab) {
        Label count = Parts.label("", "pin");
        count.setId("problem-count");
        checks.work().made().subscribe(made -> {
            List<Finding> findings =
                    made.map(found -> found.verdict().findings()).orElse(List.of());
            count.setText(String.valueOf(findings.size()));
            findings.stream()
                    .findFirst()
                    .ifPresent(worst -> count.getStyleClass()
                            .setAll("label", "pin", worst.severity().toString()));
            tab.setGraphic(findings.isEmpty() ? null : count);
        });
        checks.trials().bind(tab.selectedProperty());
        // The first picture comes first.
        ObservableValue<Optional<Frame>> frame = bench.viewport().frame();
        checks.work()
                .wanted()
                .bind(Bindings.createBooleanBinding(
                        () -> frame.getValue().isPresent() || tab.isSelected(), frame, tab.selectedProperty()));
    }

    void checkFolder() {
        FolderCheck content =
                new FolderCheck(bench.disk(), bench.document().file().getValue());
        JobWindow.show(bench.viewport().getScene().getWindow(), "Check a folder", content, content.chore(), 720);
    }

    KeyframesPanel<Sea, SeaKey> keyframes() {
        return keyframes;
    }

    EmittersPanel emitters() {
        return emitterTables;
    }

    ProblemsPanel problems() {
        return problems;
    }

    RampsPanel ramps() {
        return ramps;
    }

    ComparePanel compare() {
        return compare;
    }

    void show(Node panel) {
        getTabs().stream().filter(tab -> pageOf(tab).equals(panel)).findFirst().ifPresent(getSelectionModel()::select);
    }

    /** Opens the tab that edits a list, by the id of the list's field. */
    void showList(String id) {
        String section = id.startsWith("table") ? "emitters" : id.replaceFirst("^(storm|ramps|checks).*", "$1");
        getTabs().stream()
                .filter(tab -> section.equals(pageOf(tab).getId()))
                .findFirst()
                .ifPresent(getSelectionModel()::select);
    }

    /** What Copy and Paste act on: the open tab, if it has anything. */
    Optional<Clips.Holder> clips() {
        return getSelectionModel().getSelectedItem().getContent() instanceof Clips.Holder holder
                ? Optional.of(holder)
                : Optional.empty();
    }

    private static Node pageOf(Tab tab) {
        return ((LazyTab) tab).page();
    }

    private Tab add(String title, Supplier<Node> panel) {
        Tab tab = new LazyTab(title, panel);
        getTabs().add(tab);
        return tab;
    }

    @Override
    public void close() {
        work.forEach(Pondering::close);
    }
}
