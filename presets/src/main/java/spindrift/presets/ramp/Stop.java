package spindrift.presets.ramp;

import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;

/** A value of type {@code V} at one position on a ramp. Its parameters are in its {@link RampForm}. */
public record Stop<V>(GroupValues<Stop<V>> values) implements Group<Stop<V>> {}
