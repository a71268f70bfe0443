package spindrift.editor.tool;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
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
import spindrift.editor.document.PresetAtPlayhead;
import spindrift.editor.storage.FileTaskQueue;
import spindrift.editor.viewport.StormPlayhead;
import spindrift.pipeline.check.FindingLocation;
import spindrift.presets.Preset;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.Range;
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
import spindrift.simulation.sea.SeaState;

/** The tabs under the viewport. */
public final class ToolTabs extends TabPane implements AutoCloseable {
    private static final String EQUALISER_ID = "sea-equaliser";

    private final EditorContext context;
    private final EmitterCsvActions tables;
    private final ForceCurvesPanel keyframes;
    private final RampsPanel ramps;
    private final EmittersPanel emitters;
    private final ComparePanel compare;
    private final List<DebouncedTask<?>> tasks = new ArrayList<>();

    /** The tabs, keyed by the id prefix of the lists that they edit. */
    private final Map<String, Tab> tabs = new LinkedHashMap<>();

    /** The callbacks show the selected emitter's settings, go to a finding, and open the folder check. */
    public ToolTabs(
            EditorContext context, Runnable showEmitter, Consumer<FindingLocation> showFinding, Runnable checkFolder) {
        this.context = context;
        Document document = context.document();
        FileTaskQueue fileTasks = context.fileTasks();
        PresetAtPlayhead shown = context.shown();
        Playhead force = context.forcePlayhead();
        ParameterBinding<Wind> wind = ParameterBinding.of(document, Preset.WIND);
        LiveRehearsal rehearsal = new LiveRehearsal(shown.value(), context.assets());
        tables = new EmitterCsvActions(document, context.pins().emitters(), fileTasks);
        keyframes = new ForceCurvesPanel(shown, force, fileTasks, this::showRamp);
        ramps = new RampsPanel(
                shown, force, context.assets().loaded(), new RampSwatches(context.settings()), fileTasks);
        emitters = new EmittersPanel(tables, context.viewport(), context.assets(), rehearsal, showEmitter);
        compare = new ComparePanel(document, context.view(), fileTasks);

        add("Keyframes", "sea", () -> keyframes);
        add("Ramps", "ramps", () -> ramps);
        addEqualiser();
        addEmitters(rehearsal, showEmitter);
        add(
                "Wind mix",
                "wind-sound",
                () -> new KeyframesPanel<>(
                        ParameterBinding.of(wind, Wind.SOUND), WindSound.KEYS, MixKey.LEVEL, force, fileTasks));
        addWindSpeed(wind);
        add(
                "Weather",
                "sky",
                () -> new KeyframesPanel<>(
                        ParameterBinding.of(document, Preset.SKY), Sky.KEYS, WeatherKey.CLOUD, force, fileTasks));
        add("Storm", "storm", () -> new StormPanel(document, StormPlayhead.of(context.viewport()), fileTasks));
        addMeasured();
        add("Sea trial", "trial", () -> new TrialPanel(shown, context.assets()));
        add("Compare", "compare", () -> compare);
        addProblems(showFinding, checkFolder);

        setId("tools");
        setFocusTraversable(false);
        setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
        context.view().compared().subscribe(other -> other.ifPresent(chosen -> showList("compare")));
    }

    private void addEqualiser() {
        BooleanProperty open = new SimpleBooleanProperty();
        ObjectProperty<Range> solo = context.view().solo();
        Tab tab = add(
                "Equaliser", EQUALISER_ID, () -> new EqualiserPanel(context.shown(), solo, open, context.fileTasks()));
        open.bind(tab.selectedProperty());
        // A solo that stayed on out of sight would look like a broken sea.
        open.subscribe((was, now) -> solo.set(SeaState.ALL_WAVELENGTHS));
    }

    private void addEmitters(LiveRehearsal rehearsal, Runnable showEmitter) {
        Tab table = add("Emitters", "table", () -> emitters);
        Tab timeline = add(
                "Rehearsal",
                "rehearsal",
                () -> new RehearsalPanel(
                        context.shown(), context.document().file(), rehearsal, context.assets(), context.fileTasks()));
        runWhile(rehearsal.task(), table.selectedProperty().or(timeline.selectedProperty()));
        table.selectedProperty().subscribe((was, shown) -> {
            context.view().show(Overlay.EMITTERS, shown);
            if (shown) {
                // The histogram must show the real wind, not a fixed level.
                rehearsal.fixedRms().set(OptionalDouble.empty());
                showEmitter.run();
            }
        });
    }

    private void addWindSpeed(ParameterBinding<Wind> wind) {
        BooleanProperty open = new SimpleBooleanProperty();
        ObservableValue<Double> meter = context.viewport()
                .frame()
                .map(shown -> shown.map(
                                frame -> Decimals.round(frame.soundLevels().rms(), 1))
                        .orElse(SoundClip.SILENCE));
        Playhead level = Playhead.following(meter.when(open));
        Tab tab = add(
                "Wind speed",
                "wind-speed",
                () -> new KeyframesPanel<>(
                        ParameterBinding.of(wind, Wind.SPEED),
                        SpeedCurve.KEYS,
                        SpeedKey.SPEED,
                        level,
                        context.fileTasks()));
        open.bind(tab.selectedProperty());
    }

    private void addMeasured() {
        MeasurementPanel measured = new MeasurementPanel(context.shown());
        runWhile(measured.task(), add("Measured", "measured", () -> measured).selectedProperty());
    }

    private void addProblems(Consumer<FindingLocation> showFinding, Runnable checkFolder) {
        LiveCheck checks = new LiveCheck(context.document().value(), context.assets());
        Tab tab = add(
                "Problems", "checks", () -> new ProblemsPanel(context.document(), checks, showFinding, checkFolder));
        ProblemCountBadge.install(tab, checks);
        checks.trials().bind(tab.selectedProperty());
        // Checking waits for the first frame, so that it does not slow the start.
        ObservableValue<Optional<FrameInfo>> frame = context.viewport().frame();
        runWhile(checks.task(), ComputedValue.of(in -> in.get(frame).isPresent() || in.get(tab.selectedProperty())));
    }

    private Tab add(String title, String id, Supplier<Node> panel) {
        Tab tab = new LazyTab(title, panel);
        tabs.put(id, tab);
        getTabs().add(tab);
        return tab;
    }

    private void runWhile(DebouncedTask<?> task, ObservableValue<Boolean> enabled) {
        task.enabled().bind(enabled);
        tasks.add(task);
    }

    /** Returns the tabs in the order of their function keys. The equaliser is last, so that released keys stay the same. */
    public List<Tab> tabsInShortcutOrder() {
        Tab equaliser = tabs.get(EQUALISER_ID);
        return getTabs().stream()
                .sorted(Comparator.comparing(tab -> tab.equals(equaliser)))
                .toList();
    }

    /** Opens the tab that edits a list, given the id of the list's binding or a prefix of it. */
    public void showList(String id) {
        tabs.forEach((start, tab) -> {
            if (id.startsWith(start)) {
                getSelectionModel().select(tab);
            }
        });
    }

    /** Shows a sea key by its index, and a channel by its name in JSON. */
    public void showSeaKey(int key, String channel) {
        showList("sea");
        keyframes.showSeaKey(key, channel);
    }

    /** Shows the keys of a setting, by its JSON path. */
    public void showTrack(String path) {
        showList("sea");
        keyframes.showTrack(path);
    }

    /** Shows a ramp, by its name in JSON. */
    public void showRamp(String name) {
        showList("ramps");
        ramps.choose(name);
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
        clipboardTarget().ifPresent(PresetClipboard.Target::copy);
    }

    public void paste() {
        clipboardTarget().ifPresent(PresetClipboard.Target::paste);
    }

    private Optional<PresetClipboard.Target> clipboardTarget() {
        return getSelectionModel().getSelectedItem().getContent() instanceof PresetClipboard.Target holder
                ? Optional.of(holder)
                : Optional.empty();
    }

    @Override
    public void close() {
        tasks.forEach(DebouncedTask::close);
    }
}
