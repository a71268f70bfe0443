package spindrift.presets.form;

/** The value of a keyed setting at one force. Its parameters are in its {@link TrackForm}. */
public record TrackKey<T>(GroupValues<TrackKey<T>> values) implements Group<TrackKey<T>> {}
