package spindrift.pipeline.check;

import spindrift.presets.form.Decimals;
import spindrift.presets.water.Ramps;

/** A preset's ramps at one force, and where to see the one that is being judged. It has a force if that ramp is keyed. */
public record RampsAtKey(Ramps ramps, FindingLocation location) {
    /** Returns a finding's message, after the key's force if there is one. */
    public String describe(String message) {
        return location.force()
                .map(force -> "In the key at force " + Decimals.text(force) + ": " + message)
                .orElse(message);
    }
}
