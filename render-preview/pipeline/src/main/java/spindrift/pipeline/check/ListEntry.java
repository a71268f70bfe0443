package spindrift.pipeline.check;

/** A ship, emitter or file of a preset, with its name in findings and its JSON path. */
public record ListEntry<T>(T value, int index, FindingSubject subject, String path) {
    /** Returns the location of one of the entry's settings, from its relative path. */
    public FindingLocation location(String setting) {
        return FindingLocation.of(path + "." + setting);
    }
}
