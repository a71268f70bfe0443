package spindrift.editor.document;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleFunction;
import spindrift.presets.form.Group;
import spindrift.presets.form.Parameter;

/**
 * Keys along one axis, such as force, time or wavelength, of which one is selected.
 *
 * @param newKey returns a key to insert at a position, which changes nothing until it is edited
 */
public record KeyList<K extends Group<K>>(
        ListSelection<K> selection, Parameter<K, Double> position, DoubleFunction<K> newKey) {
    public List<K> all() {
        return selection.list().get();
    }

    public void selectNearest(double target) {
        selection.select(all().indexOf(
                        Collections.min(all(), Comparator.comparing(key -> Math.abs(key.get(position) - target)))));
    }
}
