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
 * @param path of the setting to change, in the preset's JSON
 * @param time in seconds from the start
 * @param place in the world, as x and z
 */
public record FindingLocation(String path, Optional<Double> force, Optional<Double> time, Optional<Pair> place) {
    /** In metres: near enough to tell a boat, and far enough for a frigate. */
    private static final double DISTANCE = 90;

    public static FindingLocation of(String path) {
        return new FindingLocation(path, Optional.empty(), Optional.empty(), Optional.empty());
    }

    public FindingLocation atForce(double beaufort) {
        return new FindingLocation(path, Optional.of(Decimals.round(beaufort, 9)), time, place);
    }

    public FindingLocation atTime(double seconds) {
        return new FindingLocation(path, force, Optional.of(Decimals.round(seconds, 1)), place);
    }

    public FindingLocation atPlace(Pair position) {
        Pair rounded = new Pair(Decimals.round(position.first(), 1), Decimals.round(position.second(), 1));
        return new FindingLocation(path, force, time, Optional.of(rounded));
    }

    /** One that looks at its place, if it has one. */
    public Optional<Camera> camera() {
        Camera usual = CameraMode.FIXED.camera();
        return place.map(at -> usual.zoomed(DISTANCE / usual.distance()).shifted(at.first(), at.second()));
    }

    /** The preset with its dial at this force, if there is one. */
    public Preset dialled(Preset preset) {
        return force.map(beaufort -> preset.with(Preset.FORCE, beaufort)).orElse(preset);
    }
}
