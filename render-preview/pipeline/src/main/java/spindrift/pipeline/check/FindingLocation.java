package spindrift.pipeline.check;

import java.util.Optional;
import spindrift.presets.Preset;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.Pair;
import spindrift.renderer.camera.Camera;
import spindrift.renderer.camera.CameraMode;

/**
 * Where and when a finding can be seen.
 *
 * @param path the JSON path of the setting to change
 * @param time the time from the start, in seconds
 * @param position the world position, as x and z
 */
public record FindingLocation(String path, Optional<Double> force, Optional<Double> time, Optional<Pair> position) {
    /** The camera distance in metres: close enough to see a boat, and far enough to fit a frigate. */
    private static final double DISTANCE = 90;

    public static FindingLocation of(String path) {
        return new FindingLocation(path, Optional.empty(), Optional.empty(), Optional.empty());
    }

    public FindingLocation atForce(double beaufort) {
        return new FindingLocation(path, Optional.of(Decimals.round(beaufort, 9)), time, position);
    }

    public FindingLocation atTime(double seconds) {
        return new FindingLocation(path, force, Optional.of(Decimals.round(seconds, 1)), position);
    }

    public FindingLocation atPosition(Pair point) {
        Pair rounded = new Pair(Decimals.round(point.first(), 1), Decimals.round(point.second(), 1));
        return new FindingLocation(path, force, time, Optional.of(rounded));
    }

    /** Returns a camera that looks at the position, if there is one. */
    public Optional<Camera> camera() {
        Camera usual = CameraMode.FIXED.camera();
        return position.map(at -> usual.zoomed(DISTANCE / usual.distance()).shifted(at.first(), at.second()));
    }

    /** Returns the preset set to this location's force, if it has one. */
    public Preset applyForce(Preset preset) {
        return force.map(beaufort -> preset.with(Preset.FORCE, beaufort)).orElse(preset);
    }
}
