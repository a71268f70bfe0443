package spindrift.editor.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import spindrift.editor.document.ListSelection;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.document.ValueBinding;
import spindrift.presets.Preset;
import spindrift.presets.coast.Coast;
import spindrift.presets.coast.ProbeBox;
import spindrift.presets.coast.Spawner;
import spindrift.presets.form.Group;
import spindrift.presets.form.Parameter;
import spindrift.presets.sea.Sea;
import spindrift.presets.sea.SwellSystem;
import spindrift.presets.ship.Ship;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.Zone;

/** The things that are selected, in the outliner or in the viewport. The last of them is the one that the inspector shows. */
public final class SceneSelection {
    private final ValueBinding<Preset> preset;
    private final ObjectProperty<List<SceneItem>> selected =
            new SimpleObjectProperty<>(List.of(SceneItem.of(SceneKind.SEA)));
    private final ObservableValue<SceneItem> active = selected.map(items -> items.get(items.size() - 1));
    private final List<Consumer<SceneItem>> onPicked = new ArrayList<>();
    private final SceneList<SwellSystem> swells;
    private final SceneList<Zone> zones;
    private final SceneList<Emitter> emitters;
    private final SceneList<Spawner> spawners;
    private final SceneList<ProbeBox> probeBoxes;
    private final SceneList<Ship> ships;

    public SceneSelection(ValueBinding<Preset> preset) {
        this.preset = preset;
        ParameterBinding<Wind> wind = ParameterBinding.of(preset, Preset.WIND);
        ParameterBinding<Coast> coast =
                ParameterBinding.ofOptional(ParameterBinding.of(preset, Preset.COAST), "land", Coast.FORM);
        swells = new SceneList<>(
                SceneKind.SWELL,
                new ListSelection<>(ParameterBinding.of(ParameterBinding.of(preset, Preset.SEA), Sea.SWELLS)),
                Optional.empty(),
                swell -> swell);
        zones = named(SceneKind.ZONE, ParameterBinding.of(wind, Wind.ZONES), Zone.NAME, zone -> zone);
        emitters = named(SceneKind.EMITTER, ParameterBinding.of(wind, Wind.EMITTERS), Emitter.NAME, emitter -> emitter);
        spawners = named(
                SceneKind.SPAWNER,
                ParameterBinding.of(coast, Coast.SPAWNERS),
                Spawner.NAME,
                spawner -> spawner.with(Spawner.BAKED, List.of()));
        probeBoxes =
                named(SceneKind.PROBE_BOX, ParameterBinding.of(coast, Coast.PROBE_BOXES), ProbeBox.NAME, box -> box);
        ships = named(
                SceneKind.SHIP,
                ParameterBinding.of(preset, Preset.SHIPS),
                Ship.NAME,
                ship -> ship.with(
                        Ship.POSITION, Positions.freeForShip(preset.get().get(Preset.SHIPS), ship.get(Ship.POSITION))));
        for (SceneList<?> list : lists()) {
            list.selection().setOnPicked(index -> pick(List.of(new SceneItem(list.kind(), index))));
            list.selection().list().value().map(List::size).subscribe((before, size) -> dropMissing(list.kind(), size));
        }
    }

    private static <E extends Group<E>> SceneList<E> named(
            SceneKind kind, ParameterBinding<List<E>> list, Parameter<E, String> name, UnaryOperator<E> adjustCopy) {
        return new SceneList<>(kind, new ListSelection<>(list), Optional.of(name), adjustCopy);
    }

    public SceneList<SwellSystem> swells() {
        return swells;
    }

    public SceneList<Zone> zones() {
        return zones;
    }

    public SceneList<Emitter> emitters() {
        return emitters;
    }

    public SceneList<Spawner> spawners() {
        return spawners;
    }

    public SceneList<ProbeBox> probeBoxes() {
        return probeBoxes;
    }

    public SceneList<Ship> ships() {
        return ships;
    }

    List<SceneList<?>> lists() {
        return List.of(swells, zones, emitters, spawners, probeBoxes, ships);
    }

    /** Returns one item or more. */
    public ObservableValue<List<SceneItem>> selected() {
        return selected;
    }

    public ObservableValue<SceneItem> active() {
        return active;
    }

    /** Calls back whenever the user picks something, even if it was selected already. */
    public void onPicked(Consumer<SceneItem> listener) {
        onPicked.add(listener);
    }

    /** Selects for the user, which also brings up the editor of the last item. */
    public void pick(List<SceneItem> items) {
        select(items);
        onPicked.forEach(listener -> listener.accept(active.getValue()));
    }

    public void select(SceneItem item) {
        select(List.of(item));
    }

    /** Selects a section, or the entry of a list that was selected last. */
    public void selectKind(SceneKind kind) {
        int index = lists().stream()
                .filter(list -> list.kind() == kind)
                .findFirst()
                .map(list -> list.selection().index().getValue())
                .orElse(0);
        select(new SceneItem(kind, index));
    }

    /** An entry that does not exist selects its section. */
    private void select(List<SceneItem> items) {
        List<SceneItem> present = items.stream()
                .map(item -> item.index() >= 0
                                && item.index()
                                        < SceneNames.of(preset.get(), item.kind())
                                                .size()
                        ? item
                        : SceneItem.of(item.kind().section()))
                .distinct()
                .toList();
        for (SceneList<?> list : lists()) {
            list.selection().selectSeveral(SceneItem.indices(present, list.kind()));
        }
        selected.set(present);
    }

    private void dropMissing(SceneKind kind, int size) {
        List<SceneItem> left = selected.get().stream()
                .filter(item -> item.kind() != kind || item.index() < size)
                .toList();
        if (left.size() < selected.get().size()) {
            select(left.isEmpty() ? List.of(new SceneItem(kind, size - 1)) : left);
        }
    }

    /** Returns the selected things that can be hidden. */
    public List<SceneItem> hideable() {
        return selected.get().stream().filter(item -> item.kind().canBeHidden()).toList();
    }

    public SceneEdits edits() {
        return new SceneEdits(this);
    }

    ValueBinding<Preset> preset() {
        return preset;
    }
}
