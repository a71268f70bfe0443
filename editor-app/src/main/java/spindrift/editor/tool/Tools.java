package spindrift.editor.tool;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import spindrift.editor.background.Pondering;
import spindrift.editor.control.LazyTab;
import spindrift.editor.control.Playhead;
import spindrift.editor.document.Document;
import spindrift.editor.document.Field;
import spindrift.editor.storage.Disk;
import spindrift.editor.viewport.Clock;
import spindrift.editor.workbench.Workbench;
import spindrift.presets.Preset;
import spindrift.presets.form.Decimals;
import spindrift.presets.sea.Sea;
import spindrift.presets.sea.SeaKey;
import spindrift.presets.sky.Sky;
import spindrift.presets.sky.WeatherKey;
import spindrift.presets.wind.MixKey;
import spindrift.presets.wind.SpeedCurve;
import spindrift.presets.wind.SpeedKey;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.WindSound;
import spindrift.preview.check.Spot;
import spindrift.preview.draw.Overlay;
import spindrift.preview.live.Frame;
import spindrift.preview.sound.Clip;

/** The tabs under the viewport. */
public final class Tools extends TabPane implements AutoCloseable {
    private final Workbench bench;
    private final TableActions tables;
    private final KeyframesPanel<Sea, SeaKey> keyframes;
    private final RampsPanel ramps;
    private final EmittersPanel emitters;
    private final ComparePanel compare;
    private final List<Pondering<?>> work = new ArrayList<>();

    /** Each tab, by how the ids of the lists that it edits begin. */
    private final Map<String, Tab> tabs = new LinkedHashMap<>();

    /** The last three lead out of the tabs: to the selected emitter's settings, to a finding, and to the folder check. */
    public Tools(Workbench bench, Runnable showEmitter, Consumer<Spot> showSpot, Runnable checkFolder) {
        this.bench = bench;
        Document document = bench.document();
        Disk disk = bench.disk();
        Playhead force = Playhead.of(Field.of(document, Preset.FORCE));
        Field<Wind> wind = Field.of(document, Preset.WIND);
        RehearsalFeed rehearsal = new RehearsalFeed(document.value(), bench.scenery());
        tables = new TableActions(document, bench.places().emitters(), disk);
        keyframes = new KeyframesPanel<>(Field.of(document, Preset.SEA), Sea.KEYS, SeaKey.HEIGHT, force, disk);
        ramps = new RampsPanel(document, bench.scenery().made(), new Swatches(bench.settings()), disk);
        emitters = new EmittersPanel(tables, bench.viewport(), bench.scenery(), rehearsal, showEmitter);
        compare = new ComparePanel(document, bench.view(), disk);

        add("Keyframes", "sea", () -> keyframes);
        add("Ramps", "ramps", () -> ramps);
        addEmitters(rehearsal, showEmitter);
        add(
                "Wind mix",
                "wind-sound",
                () -> new KeyframesPanel<>(Field.of(wind, Wind.SOUND), WindSound.KEYS, MixKey.LEVEL, force, disk));
        addWindSpeed(wind);
        add(
                "Weather",
                "sky",
                () -> new KeyframesPanel<>(Field.of(document, Preset.SKY), Sky.KEYS, WeatherKey.CLOUD, force, disk));
        add("Storm", "storm", () -> new StormPanel(document, Clock.of(bench.viewport()), disk));
        addMeasured();
        add("Sea trial", "trial", () -> new TrialPanel(document, bench.scenery()));
        add("Compare", "compare", () -> compare);
        addProblems(showSpot, checkFolder);

        setId("tools");
        setFocusTraversable(false);
        setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
        bench.view().compared().subscribe(other -> other.ifPresent(chosen -> showList("compare")));
    }

    private void addEmitters(RehearsalFeed rehearsal, Runnable showEmitter) {
        Tab table = add("Emitters", "table", () -> emitters);
        Tab timeline = add(
                "Rehearsal",
                "rehearsal",
                () -> new RehearsalPanel(bench.document(), rehearsal, bench.scenery(), bench.disk()));
        runWhile(rehearsal.work(), table.selectedProperty().or(timeline.selectedProperty()));
        table.selectedProperty().subscribe((was, shown) -> {
            bench.view().show(Overlay.EMITTERS, shown);
            if (shown) {
                // Its histogram is of the wind as it really blows.
                rehearsal.heldRms().set(OptionalDouble.empty());
                showEmitter.run();
            }
        });
    }

    private void addWindSpeed(Field<Wind> wind) {
        BooleanProperty open = new SimpleBooleanProperty();
        ObservableValue<Double> meter = bench.viewport()
                .frame()
                .map(shown -> shown.map(frame -> Decimals.round(frame.hearing().rms(), 1))
                        .orElse(Clip.SILENCE));
        Playhead level = Playhead.following(meter.when(open));
        Tab tab = add(
                "Wind speed",
                "wind-speed",
                () -> new KeyframesPanel<>(
                        Field.of(wind, Wind.SPEED), SpeedCurve.KEYS, SpeedKey.SPEED, level, bench.disk()));
        open.bind(tab.selectedProperty());
    }

    private void addMeasured() {
        MeasuredPanel measured = new MeasuredPanel(bench.document());
        runWhile(measured.work(), add("Measured", "measured", () -> measured).selectedProperty());
    }

    private void addProblems(Consumer<Spot> showSpot, Runnable checkFolder) {
        ProblemsFeed checks = new ProblemsFeed(bench.document().value(), bench.scenery());
        Tab tab = add("Problems", "checks", () -> new ProblemsPanel(bench.document(), checks, showSpot, checkFolder));
        ProblemCount.install(tab, checks);
        checks.trials().bind(tab.selectedProperty());
        // The first picture comes first.
        ObservableValue<Optional<Frame>> frame = bench.viewport().frame();
        runWhile(
                checks.work(),
                Bindings.createBooleanBinding(
                        () -> frame.getValue().isPresent() || tab.isSelected(), frame, tab.selectedProperty()));
    }

    private Tab add(String title, String id, Supplier<Node> panel) {
        Tab tab = new LazyTab(title, panel);
        tabs.put(id, tab);
        getTabs().add(tab);
        return tab;
    }

    private void runWhile(Pondering<?> job, ObservableValue<Boolean> wanted) {
        job.wanted().bind(wanted);
        work.add(job);
    }

    /** Opens the tab that edits a list, by the id of the list's field or the start of one. */
    public void showList(String id) {
        tabs.forEach((start, tab) -> {
            if (id.startsWith(start)) {
                getSelectionModel().select(tab);
            }
        });
    }

    /** Takes a key's place in the list, and a channel's name in JSON. */
    public void showSeaKey(int key, String channel) {
        showList("sea");
        keyframes.select(key, channel);
    }

    public void showTableRow(int emitter, int row) {
        showList("table");
        emitters.select(emitter, row);
    }

    public TableActions tables() {
        return tables;
    }

    public RampsPanel ramps() {
        return ramps;
    }

    public ComparePanel compare() {
        return compare;
    }

    /** Copies the open tab's keys, ramp or table, if it has any. */
    public void copy() {
        clips().ifPresent(Clips.Holder::copy);
    }

    public void paste() {
        clips().ifPresent(Clips.Holder::paste);
    }

    private Optional<Clips.Holder> clips() {
        return getSelectionModel().getSelectedItem().getContent() instanceof Clips.Holder holder
                ? Optional.of(holder)
                : Optional.empty();
    }

    @Override
    public void close() {
        work.forEach(Pondering::close);
    }
}
