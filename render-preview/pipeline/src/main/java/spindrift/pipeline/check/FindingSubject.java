package spindrift.pipeline.check;

import java.util.List;
import spindrift.presets.form.Group;
import spindrift.presets.form.Parameter;

/**
 * The object that a finding is about. It goes by its name, so that it stays the same when a list is reordered.
 *
 * @param name empty if a preset has only one of the type
 */
public record FindingSubject(String type, String name) {
    public static final FindingSubject PRESET = new FindingSubject("preset", "");
    public static final FindingSubject SEA = new FindingSubject("sea", "");
    public static final FindingSubject WIND = new FindingSubject("wind", "");

    /** Leaves an exemption room for the rest. */
    private static final int LONGEST_NAME = 200;

    public FindingSubject {
        name = name.substring(0, Math.min(LONGEST_NAME, name.length()));
    }

    /** An entry of a list. Namesakes are numbered from the second on. */
    static <E extends Group<E>> FindingSubject of(String type, List<E> entries, int index, Parameter<E, String> name) {
        String own = entries.get(index).get(name);
        long before = entries.subList(0, index).stream()
                .filter(other -> other.get(name).equals(own))
                .count();
        return new FindingSubject(type, before == 0 ? own : own + " (" + (before + 1) + ")");
    }

    /** As reports and exemptions write it. */
    @Override
    public String toString() {
        return name.isEmpty() ? type : type + " " + name;
    }
}
