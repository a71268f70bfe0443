package spindrift.preview.api;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import spindrift.presets.Preset;
import spindrift.presets.sea.SeaKey;
import spindrift.preview.Quality;
import spindrift.simulation.assets.WorldAssetLoader;
import spindrift.simulation.sea.SeaState;
import spindrift.simulation.sea.WaveField;
import spindrift.simulation.sea.WaveSpectrum;
import spindrift.simulation.sea.WeatherZones;

/**
 * The water of a preset, as the editor shows it. It needs no display, OpenGL or sound. One thread may use it at a time.
 * Metres and seconds; Y is up.
 */
public final class Ocean {
    private final Quality quality;
    private final WaveField waves;
    private final List<String> warnings = new ArrayList<>();
    private Preset preset;
    private @Nullable SeaState tuned;
    private double time;
    private boolean moved;

    private Ocean(Preset preset, Quality quality) {
        this.preset = preset;
        this.quality = quality;
        waves = WaveField.all(quality);
        preset.get(Preset.COAST)
                .flatMap(coast -> new WorldAssetLoader().loadShore(coast, warnings::add))
                .ifPresent(waves::setBed);
        waves.setZones(WeatherZones.of(preset));
    }

    /**
     * Returns the ocean at time 0, at the force of the preset or of its storm. This reads the coast's heightmap, if
     * there is one.
     */
    public static Ocean of(Preset preset) {
        return of(preset, Quality.NORMAL);
    }

    public static Ocean of(Preset preset, Quality quality) {
        return new Ocean(preset, quality);
    }

    /** Returns why a heightmap could not be used, if so. The sea then has no coast. */
    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    /**
     * Sets the Beaufort force, and ends any storm. The waves change in place.
     *
     * @throws IllegalArgumentException unless the force is from 0 to 12
     */
    public void setForce(double force) {
        preset = preset.atForce(force);
        moved = false;
    }

    /** Sets the time. Any time may follow any other: the waves depend on the preset and the time alone. */
    public void setTime(double seconds) {
        if (!Double.isFinite(seconds)) {
            throw new IllegalArgumentException("The time must be finite, but it is " + seconds);
        }
        time = seconds;
        moved = false;
    }

    /** Returns the preset as the force and the time leave it. Each keyed setting in it has its value at that force. */
    public Preset preset() {
        return preset.at(time);
    }

    /** Returns the keyed values at the current force, such as the significant height. */
    public SeaKey seaState() {
        return preset.at(time).seaState();
    }

    /** Returns the height of the surface at (x, z); 0 over land. The first call after a change computes the waves. */
    public double height(double x, double z) {
        if (!moved) {
            SeaState state = SeaState.of(preset.at(time));
            if (!state.equals(tuned)) {
                waves.setSpectrum(new WaveSpectrum(state, quality));
                tuned = state;
            }
            waves.setTime(time);
            moved = true;
        }
        return waves.height(x, z);
    }
}
