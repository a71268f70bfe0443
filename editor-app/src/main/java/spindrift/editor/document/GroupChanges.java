package spindrift.editor.document;

import java.util.Set;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.Parameter;

/** Repeats an edit of one list entry on another, for a multiple selection. */
final class GroupChanges {
    /** These tell the entries apart. */
    private static final Set<String> NOT_REPEATED = Set.of("name", "position");

    private GroupChanges() {}

    /** Returns {@code target} with each setting in which {@code after} differs from {@code before}. */
    static <G extends Group<G>> G repeat(G before, G after, G target) {
        G changed = target;
        for (Parameter<G, ?> parameter : before.values().form().parameters()) {
            if (!NOT_REPEATED.contains(parameter.name())) {
                changed = repeatSetting(before, after, changed, parameter);
            }
        }
        return changed;
    }

    private static <G extends Group<G>, T> G repeatSetting(G before, G after, G target, Parameter<G, T> parameter) {
        if (parameter.type() instanceof Form<?> form) {
            return repeatGroup(before, after, target, parameter.as(form));
        }
        if (before.get(parameter).equals(after.get(parameter))
                && before.track(parameter).equals(after.track(parameter))) {
            return target;
        }
        return after.track(parameter)
                .map(track -> target.withTrack(parameter, track))
                .orElseGet(() -> target.with(parameter, after.get(parameter)));
    }

    private static <G extends Group<G>, C extends Group<C>> G repeatGroup(
            G before, G after, G target, Parameter<G, C> group) {
        return target.update(group, inner -> repeat(before.get(group), after.get(group), inner));
    }
}
