package spindrift.pipeline.check;

import java.util.List;
import spindrift.presets.form.Group;
import spindrift.presets.form.Parameter;

/**
 * The object that a finding is about. It is identified by name, so that reordering a list does not change it.
 *
 * @param name empty if a preset has only one object of the type
 */
public record FindingSubject(String type, String name) {
    public static final FindingSubject PRESET = new FindingSubject("preset", "");
    public static final FindingSubject SEA = new FindingSubject("sea", "");
    public static final FindingSubject WIND = new FindingSubject("wind", "");

    /** Names are truncated so that the whole subject fits in an exemption's text. */
    private static final int MAX_NAME_LENGTH = 200;

    public FindingSubject {
        name = name.substring(0, Math.min(MAX_NAME_LENGTH, name.length()));
    }

    /** Returns the subject for a list entry. Entries with the same name are numbered from the second on. */
    static <E extends Group<E>> FindingSubject of(String type, List<E> entries, int index, Parameter<E, String> name) {
        String own = entries.get(index).get(name);
        long before = entries.subList(0, index).stream()
                .filter(other -> other.get(name).equals(own))
                .count();
        return new FindingSubject(type, before == 0 ? own : own + " (" + (before + 1) + ")");
    }

    /** Returns the text that reports and exemptions use. */
    @Override
    public String toString() {
        return name.isEmpty() ? type : type + " " + name;
    }
}
