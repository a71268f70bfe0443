package spindrift.editor.tool;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import spindrift.editor.background.DebouncedTask;
import spindrift.editor.context.EditorContext;
import spindrift.editor.control.LazyTab;
import spindrift.editor.control.Playhead;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ComputedValue;
import spindrift.editor.document.Document;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.document.PresetAtPlayhead;
import spindrift.editor.scene.SceneKind;
import spindrift.editor.scene.SceneSelection;
import spindrift.editor.storage.FileTaskQueue;
import spindrift.editor.viewport.StormPlayhead;
import spindrift.pipeline.check.FindingLocation;
import spindrift.presets.Preset;
import spindrift.presets.sky.Sky;
import spindrift.presets.sky.WeatherKey;
import spindrift.presets.wind.MixKey;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.WindSound;
import spindrift.renderer.preview.FrameInfo;
import spindrift.simulation.cache.Memoized;
import spindrift.simulation.sea.SeaState;

/** The tools of the open workspace, as tabs under the viewport. */
public final class ToolTabs extends TabPane implements AutoCloseable {
    private final EditorContext context;
    private final EmitterCsvActions tables;
    private final Supplier<RampsPanel> ramps;
    private final Supplier<EmittersPanel> emitters;
    private final ForceCurvesPanel keyframes;
    private final ComparePanel compare;
    private final LiveRehearsal rehearsal;
    private final LiveCheck checks;
    private final List<DebouncedTask<?>> tasks = new ArrayList<>();
    private final Map<Tool, Tab> tabs = new EnumMap<>(Tool.class);
    private final ObjectProperty<Workspace> workspace = new SimpleObjectProperty<>(Workspace.WAVES);
    private final ObjectProperty<Tool> open = new SimpleObjectProperty<>(Tool.KEYFRAMES);

    /** The callbacks go to a finding, and open the folder check. */
    public ToolTabs(EditorContext context, Consumer<FindingLocation> showFinding, Runnable checkFolder) {
        this.context = context;
        Document document = context.document();
        FileTaskQueue fileTasks = context.fileTasks();
        PresetAtPlayhead shown = context.shown();
        rehearsal = new LiveRehearsal(shown.value(), context.assets());
        checks = new LiveCheck(document.value(), context.assets());
        tables = new EmitterCsvActions(document, context.scene().emitters().selection(), fileTasks);
        keyframes = new ForceCurvesPanel(shown, context.forcePlayhead(), fileTasks, this::showRamp);
        ramps = Memoized.once(() -> new RampsPanel(
                shown,
                context.forcePlayhead(),
                context.assets().loaded(),
                new RampSwatches(context.settings()),
                fileTasks));
        emitters = Memoized.once(() -> new EmittersPanel(tables, context, rehearsal));
        compare = new ComparePanel(document, context.view(), fileTasks);
        for (Tool tool : Tool.values()) {
            tabs.put(tool, new LazyTab(tool.toString(), () -> panel(tool, showFinding, checkFolder)));
            tabs.get(tool)
                    .setOnSelectionChanged(event -> open.set(tabs.get(tool).isSelected() ? tool : open.get()));
        }
        setId("tools");
        setFocusTraversable(false);
        setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
        show(Workspace.WAVES, Tool.KEYFRAMES);
        followOpenTool();
    }

    private Node panel(Tool tool, Consumer<FindingLocation> showFinding, Runnable checkFolder) {
        Document document = context.document();
        FileTaskQueue fileTasks = context.fileTasks();
        Playhead force = context.forcePlayhead();
        ParameterBinding<Wind> wind = ParameterBinding.of(document, Preset.WIND);
        return switch (tool) {
            case KEYFRAMES -> keyframes;
            case RAMPS -> ramps.get();
            case EMITTERS -> emitters.get();
            case COMPARE -> compare;
            case EQUALISER ->
                new EqualiserPanel(context.shown(), context.view().soloedWavelengths(), isOpen(tool), fileTasks);
            case REHEARSAL ->
                new RehearsalPanel(
                        context.shown(),
                        document.file(),
                        rehearsal,
                        context.scene().emitters().selection().index(),
                        context.assets(),
                        fileTasks);
            case ATTENUATION -> SoundPanels.attenuation(context);
            case SEA_SOUND -> SoundPanels.seaSound(context);
            case WIND_SPEED -> SoundPanels.windSpeed(context, isOpen(tool));
            case WIND_MIX ->
                new KeyframesPanel<>(
                        ParameterBinding.of(wind, Wind.SOUND), WindSound.KEYS, MixKey.LEVEL, force, fileTasks);
            case WEATHER ->
                new KeyframesPanel<>(
                        ParameterBinding.of(document, Preset.SKY), Sky.KEYS, WeatherKey.CLOUD, force, fileTasks);
            case STORM -> new StormPanel(document, StormPlayhead.of(context.viewport()), fileTasks);
            case MEASURED -> measured();
            case SEA_TRIAL -> new TrialPanel(context.shown(), context.assets());
            case PROBLEMS -> new ProblemsPanel(document, checks, showFinding, checkFolder);
            case HISTORY -> new HistoryPanel(document);
        };
    }

    private Node measured() {
        MeasurementPanel measured = new MeasurementPanel(context.shown());
        runWhile(measured.task(), isOpen(Tool.MEASURED));
        return measured;
    }

    private void followOpenTool() {
        runWhile(rehearsal.levels(), isOpen(Tool.EMITTERS));
        runWhile(rehearsal.task(), isOpen(Tool.REHEARSAL));
        checks.trials().bind(isOpen(Tool.PROBLEMS));
        // Checking waits for the first frame, so that it does not slow the start.
        ObservableValue<Optional<FrameInfo>> frame = context.viewport().frame();
        runWhile(checks.task(), ComputedValue.of(in -> in.get(frame).isPresent() || in.get(open) == Tool.PROBLEMS));
        // A solo that stayed on out of sight would look like a broken sea.
        open.subscribe((was, now) -> context.view().soloedWavelengths().set(SeaState.ALL_WAVELENGTHS));
        context.view().compared().subscribe(other -> other.ifPresent(chosen -> show(Tool.COMPARE)));
        context.scene().onPicked(item -> {
            List<Tool> suitable = Tool.of(item.kind());
            if (!suitable.isEmpty() && !suitable.contains(open.get())) {
                show(suitable.get(0));
            }
        });
    }

    private ObservableValue<Boolean> isOpen(Tool tool) {
        return open.map(tool::equals);
    }

    private void runWhile(DebouncedTask<?> task, ObservableValue<Boolean> enabled) {
        task.enabled().bind(enabled);
        tasks.add(task);
    }

    public ObservableValue<Workspace> workspace() {
        return workspace;
    }

    /** Shows the number of problems on a button. */
    public void showProblemCountOn(Labeled button) {
        ProblemCountBadge.install(button, checks);
    }

    /** Opens a workspace with its first tool, and selects what it is about. */
    public void show(Workspace chosen) {
        SceneSelection scene = context.scene();
        if (!Tool.of(scene.active().getValue().kind()).contains(chosen.tools().get(0)) || chosen != workspace.get()) {
            scene.selectKind(chosen.subject());
        }
        show(chosen, chosen.tools().get(0));
    }

    /** Opens a tool, in the open workspace if that has it. */
    public void show(Tool tool) {
        show(
                Stream.concat(Stream.of(workspace.get()), Arrays.stream(Workspace.values()))
                        .filter(each -> each.tools().contains(tool))
                        .findFirst()
                        .orElseThrow(),
                tool);
        if (tool == Tool.EMITTERS && context.scene().active().getValue().kind() != SceneKind.EMITTER) {
            context.scene().selectKind(SceneKind.EMITTER);
        }
    }

    private void show(Workspace chosen, Tool tool) {
        List<Tab> wanted = chosen.tools().stream().map(tabs::get).toList();
        if (Widgets.holdsFocus(this) && chosen != workspace.get()) {
            context.viewport().requestFocus();
        }
        workspace.set(chosen);
        // The tool is selected before any tab is removed, or the pane would open and build a neighbour in passing.
        if (!getTabs().contains(tabs.get(tool))) {
            getTabs().add(tabs.get(tool));
        }
        getSelectionModel().select(tabs.get(tool));
        if (!getTabs().equals(wanted)) {
            getTabs().retainAll(tabs.get(tool));
        }
        for (int i = 0; i < wanted.size(); i++) {
            if (!getTabs().contains(wanted.get(i))) {
                getTabs().add(i, wanted.get(i));
            }
        }
    }

    /** Opens the tool that edits a list, given the id of the list's binding or a prefix of it. */
    public void showList(String id) {
        Tool.ofList(id).ifPresent(this::show);
    }

    /** Shows a sea key by its index, and a channel by its name in JSON. */
    public void showSeaKey(int key, String channel) {
        show(Tool.KEYFRAMES);
        keyframes.showSeaKey(key, channel);
    }

    /** Shows the keys of a setting, by its JSON path. */
    public void showTrack(String path) {
        show(Tool.KEYFRAMES);
        keyframes.showTrack(path);
    }

    /** Shows a ramp, by its name in JSON. */
    public void showRamp(String name) {
        show(Tool.RAMPS);
        ramps.get().choose(name);
    }

    public void showTableRow(int emitter, int row) {
        show(Tool.EMITTERS);
        emitters.get().select(emitter, row);
    }

    public EmitterCsvActions tables() {
        return tables;
    }

    public RampsPanel ramps() {
        return ramps.get();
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
