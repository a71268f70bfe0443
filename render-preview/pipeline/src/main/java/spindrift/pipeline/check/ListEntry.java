package spindrift.pipeline.check;

/** A ship, an emitter or a file of a preset, with what a finding calls it and its path in the JSON. */
public record ListEntry<T>(T value, int index, FindingSubject subject, String path) {
    /** One of its settings, by the rest of the path. */
    public FindingLocation location(String setting) {
        return FindingLocation.of(path + "." + setting);
    }
}
