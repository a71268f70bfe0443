package spindrift.simulation.world;

import java.util.List;
import java.util.function.Consumer;
import org.joml.Matrix4d;
import spindrift.presets.Preset;
import spindrift.presets.form.Range;
import spindrift.preview.Quality;
import spindrift.simulation.assets.WorldAssets;
import spindrift.simulation.cache.Memoized;
import spindrift.simulation.sea.CascadeBand;
import spindrift.simulation.sea.SeaSnapshot;
import spindrift.simulation.sea.SeaState;
import spindrift.simulation.sea.SeaSurface;
import spindrift.simulation.sea.WaveBreaking;
import spindrift.simulation.sea.WaveField;
import spindrift.simulation.sea.WaveSpectrum;
import spindrift.simulation.sea.WeatherZones;
import spindrift.simulation.ship.Fleet;
import spindrift.simulation.ship.ShipBody;
import spindrift.simulation.sound.SoundSystem;
import spindrift.simulation.wind.WindSystem;

/**
 * Everything that a preset simulates, at one time: the sea surface, and the sound, wind, particles and ships. It reads no
 * clock: time is passed in.
 *
 * <p>Each part is built from a record of inputs and sees nothing else. After an edit the records are made again, and a
 * part is rebuilt if its record differs.
 */
public final class World {

    private final Memoized<SpectrumInputs, WaveSpectrum> spectra =
            new Memoized<>(inputs -> new WaveSpectrum(inputs.sea, inputs.bands));
    private final FixedStepWorld stepped;
    private SeaSurface surface;
    private SurfaceInputs surfaceInputs;

    /** The preset as the artist has it, and as its storm leaves it at this time. */
    private Preset authored;

    private Preset preset;
    private Range solo = SeaState.ALL_WAVELENGTHS;

    private WorldAssets assets;
    private Quality quality;
    private double time;

    private record SpectrumInputs(SeaState sea, List<CascadeBand> bands) {}

    /** All that the waves and their foam are simulated from. */
    private record SurfaceInputs(SpectrumInputs spectrum, WaveBreaking breaking) {}

    /** Loads a preset's assets on this thread, and creates its world at a time. */
    public World(Preset preset, Quality quality, double time) {
        this(preset, WorldAssets.of(preset), quality, time, SeekMode.NORMAL);
    }

    /** Creates the world at a time, with its foam warmed up and its ships settled. */
    public World(Preset authored, WorldAssets assets, Quality quality, double time, SeekMode mode) {
        this(authored, assets, quality, time);
        seek(authored, time, mode);
    }

    private World(Preset authored, WorldAssets assets, Quality quality, double time) {
        this.authored = authored;
        this.time = time;
        preset = authored.at(time);
        this.assets = assets;
        this.quality = quality;
        surface = new SeaSurface(quality);
        surfaceInputs = currentSurfaceInputs();
        configureSurface();
        stepped = new FixedStepWorld(steppedInputsAt(time), this::spectrumOf);
    }

    /** Returns a world in which nothing has been simulated yet, to be set up before its first {@link #seek}. */
    public static World unsimulated(Preset authored, WorldAssets assets, Quality quality, double time) {
        return new World(authored, assets, quality, time);
    }

    /** Moves on to a later time under a preset that may have been edited. Foam and ships keep their state. */
    public void advance(Preset edited, double later) {
        advance(edited, later, unheard -> {});
    }

    /** The same, and calls {@code onStep} after each fixed step. */
    public void advance(Preset edited, double later, Consumer<SoundSystem> onStep) {
        if (!edited.equals(authored)) {
            authored = edited;
            stepped.edit(steppedInputsAt(stepped.stepTime()));
        }
        moveTo(later);
        surface.advanceTo(
                later,
                () -> stepped.advanceTo(later, authored.get(Preset.STORM).map(storm -> this::steppedInputsAt), onStep));
    }

    /** Jumps to any time. The result does not depend on what the world did before. */
    public void seek(Preset edited, double when, SeekMode mode) {
        authored = edited;
        moveTo(when);
        surface.seek(when, () -> {
            stepped.edit(steppedInputsAt(when));
            stepped.seek(when, mode);
        });
    }

    /** Takes an edit while paused. */
    public void edit(Preset edited) {
        if (!edited.equals(authored)) {
            authored = edited;
            preset = edited.at(time);
            updateSurfaceInPlace();
            stepped.editPaused(steppedInputsAt(stepped.stepTime()));
        }
    }

    /** Shows a move of the listener while paused. */
    public void settleSound() {
        stepped.settleSound();
    }

    /** Takes assets that have finished loading. */
    public void setAssets(WorldAssets loaded) {
        if (!loaded.equals(assets)) {
            assets = loaded;
            updateSurfaceInPlace();
            stepped.edit(steppedInputsAt(stepped.stepTime()));
        }
    }

    /** Mutes all but some wavelengths, m, so that the artist can see them alone. */
    public void setSolo(Range wavelengths) {
        if (!wavelengths.equals(solo)) {
            solo = wavelengths;
            updateSurfaceInPlace();
            stepped.edit(steppedInputsAt(stepped.stepTime()));
        }
    }

    /** Changes the quality, which ships do not feel. */
    public void setQuality(Quality newQuality) {
        if (newQuality != quality) {
            quality = newQuality;
            updateSurfaceInPlace();
        }
    }

    private void moveTo(double when) {
        time = when;
        Preset atTime = authored.at(when);
        if (!atTime.equals(preset)) {
            preset = atTime;
            updateSurface();
        }
    }

    /** With no time passing, foam could not show a change, so it is warmed up again. */
    private void updateSurfaceInPlace() {
        SurfaceInputs before = surfaceInputs;
        updateSurface();
        if (!surfaceInputs.equals(before)) {
            surface.seek(time);
        }
    }

    private void updateSurface() {
        SurfaceInputs edited = currentSurfaceInputs();
        if (!edited.spectrum.bands.equals(surfaceInputs.spectrum.bands)) {
            surface = new SeaSurface(quality);
        }
        surfaceInputs = edited;
        configureSurface();
    }

    private void configureSurface() {
        surface.edit(spectra.get(surfaceInputs.spectrum), surfaceInputs.breaking);
        surface.waves().setBed(assets.bed());
        surface.waves().setZones(WeatherZones.of(preset));
    }

    private WaveSpectrum spectrumOf(SeaState sea) {
        return spectra.get(new SpectrumInputs(sea, surfaceInputs.spectrum.bands));
    }

    /** Returns what the fixed steps run on at a time, which in a storm differs a little from the world's own. */
    private FixedStepWorld.Inputs steppedInputsAt(double when) {
        Preset then = authored.at(when);
        return FixedStepWorld.Inputs.of(then, assets, seaOf(then));
    }

    private SurfaceInputs currentSurfaceInputs() {
        return new SurfaceInputs(new SpectrumInputs(seaOf(preset), CascadeBand.all(quality)), WaveBreaking.of(preset));
    }

    private SeaState seaOf(Preset atTime) {
        return assets.seaOf(atTime).withSolo(solo);
    }

    /** Returns what a renderer draws. */
    public WorldSnapshot snapshot() {
        return new WorldSnapshot(
                preset,
                assets,
                quality,
                time,
                new SeaSnapshot(
                        seaState(), WeatherZones.of(preset), surface.snapshotCascades(), surface.whitecapCover()),
                wind().field(),
                stepped.lag(),
                sound().snapshot(),
                stepped.particles().snapshot(stepped.lag(), surface.waves()),
                stepped.snapshotFleet());
    }

    /** Returns the preset as its storm, if it has one, leaves it at this time. */
    public Preset preset() {
        return preset;
    }

    /** They may be those of an earlier edit, since they take a while to load. */
    public WorldAssets assets() {
        return assets;
    }

    public Quality quality() {
        return quality;
    }

    /** In seconds. */
    public double time() {
        return time;
    }

    public SeaState seaState() {
        return surfaceInputs.spectrum.sea;
    }

    public SeaSurface surface() {
        return surface;
    }

    public SoundSystem sound() {
        return stepped.sound();
    }

    public WindSystem wind() {
        return stepped.wind();
    }

    public Fleet fleet() {
        return stepped.fleet();
    }

    /** See {@link FixedStepWorld#lag}. */
    public double lag() {
        return stepped.lag();
    }

    /** See {@link FixedStepWorld#placement}. */
    public Matrix4d placement(ShipBody ship) {
        return stepped.placement(ship);
    }

    /** Returns the waves that the ships floated on in the last fixed step. */
    WaveField physicsWaves() {
        return stepped.waves();
    }
}
