package spindrift.preview.check;

/** A ship, an emitter or a file of a preset, with what a finding calls it and its path in the JSON. */
public record Entry<T>(T value, int index, Subject subject, String path) {
    /** One of its settings, by the rest of the path. */
    public Spot spot(String setting) {
        return Spot.of(path + "." + setting);
    }
}
