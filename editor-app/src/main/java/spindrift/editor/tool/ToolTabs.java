package spindrift.editor.tool;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import spindrift.editor.background.DebouncedTask;
import spindrift.editor.context.EditorContext;
import spindrift.editor.control.LazyTab;
import spindrift.editor.control.Playhead;
import spindrift.editor.document.ComputedValue;
import spindrift.editor.document.Document;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.storage.FileTaskQueue;
import spindrift.editor.viewport.StormPlayhead;
import spindrift.pipeline.check.FindingLocation;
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
import spindrift.renderer.frame.Overlay;
import spindrift.renderer.preview.FrameInfo;
import spindrift.simulation.io.sound.SoundClip;

/** The tabs under the viewport. */
public final class ToolTabs extends TabPane implements AutoCloseable {
    private final EditorContext bench;
    private final EmitterCsvActions tables;
    private final KeyframesPanel<Sea, SeaKey> keyframes;
    private final RampsPanel ramps;
    private final EmittersPanel emitters;
    private final ComparePanel compare;
    private final List<DebouncedTask<?>> work = new ArrayList<>();

    /** Each tab, by how the ids of the lists that it edits begin. */
    private final Map<String, Tab> tabs = new LinkedHashMap<>();

    /** The last three lead out of the tabs: to the selected emitter's settings, to a finding, and to the folder check. */
    public ToolTabs(
            EditorContext bench, Runnable showEmitter, Consumer<FindingLocation> showSpot, Runnable checkFolder) {
        this.bench = bench;
        Document document = bench.document();
        FileTaskQueue disk = bench.disk();
        Playhead force = Playhead.of(ParameterBinding.of(document, Preset.FORCE));
        ParameterBinding<Wind> wind = ParameterBinding.of(document, Preset.WIND);
        LiveRehearsal rehearsal = new LiveRehearsal(document.value(), bench.assets());
        tables = new EmitterCsvActions(document, bench.places().emitters(), disk);
        keyframes =
                new KeyframesPanel<>(ParameterBinding.of(document, Preset.SEA), Sea.KEYS, SeaKey.HEIGHT, force, disk);
        ramps = new RampsPanel(document, bench.assets().made(), new RampSwatches(bench.settings()), disk);
        emitters = new EmittersPanel(tables, bench.viewport(), bench.assets(), rehearsal, showEmitter);
        compare = new ComparePanel(document, bench.view(), disk);

        add("Keyframes", "sea", () -> keyframes);
        add("Ramps", "ramps", () -> ramps);
        addEmitters(rehearsal, showEmitter);
        add(
                "Wind mix",
                "wind-sound",
                () -> new KeyframesPanel<>(
                        ParameterBinding.of(wind, Wind.SOUND), WindSound.KEYS, MixKey.LEVEL, force, disk));
        addWindSpeed(wind);
        add(
                "Weather",
                "sky",
                () -> new KeyframesPanel<>(
                        ParameterBinding.of(document, Preset.SKY), Sky.KEYS, WeatherKey.CLOUD, force, disk));
        add("Storm", "storm", () -> new StormPanel(document, StormPlayhead.of(bench.viewport()), disk));
        addMeasured();
        add("Sea trial", "trial", () -> new TrialPanel(document, bench.assets()));
        add("Compare", "compare", () -> compare);
        addProblems(showSpot, checkFolder);

        setId("tools");
        setFocusTraversable(false);
        setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
        bench.view().compared().subscribe(other -> other.ifPresent(chosen -> showList("compare")));
    }

    private void addEmitters(LiveRehearsal rehearsal, Runnable showEmitter) {
        Tab table = add("Emitters", "table", () -> emitters);
        Tab timeline = add(
                "Rehearsal",
                "rehearsal",
                () -> new RehearsalPanel(bench.document(), rehearsal, bench.assets(), bench.disk()));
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

    private void addWindSpeed(ParameterBinding<Wind> wind) {
        BooleanProperty open = new SimpleBooleanProperty();
        ObservableValue<Double> meter = bench.viewport()
                .frame()
                .map(shown -> shown.map(
                                frame -> Decimals.round(frame.soundLevels().rms(), 1))
                        .orElse(SoundClip.SILENCE));
        Playhead level = Playhead.following(meter.when(open));
        Tab tab = add(
                "Wind speed",
                "wind-speed",
                () -> new KeyframesPanel<>(
                        ParameterBinding.of(wind, Wind.SPEED), SpeedCurve.KEYS, SpeedKey.SPEED, level, bench.disk()));
        open.bind(tab.selectedProperty());
    }

    private void addMeasured() {
        MeasurementPanel measured = new MeasurementPanel(bench.document());
        runWhile(measured.work(), add("Measured", "measured", () -> measured).selectedProperty());
    }

    private void addProblems(Consumer<FindingLocation> showSpot, Runnable checkFolder) {
        LiveCheck checks = new LiveCheck(bench.document().value(), bench.assets());
        Tab tab = add("Problems", "checks", () -> new ProblemsPanel(bench.document(), checks, showSpot, checkFolder));
        ProblemCount.install(tab, checks);
        checks.trials().bind(tab.selectedProperty());
        // The first picture comes first.
        ObservableValue<Optional<FrameInfo>> frame = bench.viewport().frame();
        runWhile(checks.work(), ComputedValue.of(in -> in.get(frame).isPresent() || in.get(tab.selectedProperty())));
    }

    private Tab add(String title, String id, Supplier<Node> panel) {
        Tab tab = new LazyTab(title, panel);
        tabs.put(id, tab);
        getTabs().add(tab);
        return tab;
    }

    private void runWhile(DebouncedTask<?> job, ObservableValue<Boolean> wanted) {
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

    public EmitterCsvActions tables() {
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
        clips().ifPresent(PresetClipboard.Holder::copy);
    }

    public void paste() {
        clips().ifPresent(PresetClipboard.Holder::paste);
    }

    private Optional<PresetClipboard.Holder> clips() {
        return getSelectionModel().getSelectedItem().getContent() instanceof PresetClipboard.Holder holder
                ? Optional.of(holder)
                : Optional.empty();
    }

    @Override
    public void close() {
        work.forEach(DebouncedTask::close);
    }
}
