package spindrift.preview.world;

import java.util.function.Consumer;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.Stream;
import spindrift.presets.Preset;
import spindrift.preview.Quality;
import spindrift.preview.scenery.Scenery;
import spindrift.preview.sea.Band;
import spindrift.preview.sea.Breaking;
import spindrift.preview.sea.SeaState;
import spindrift.preview.sea.Spectrum;
import spindrift.preview.sea.Surface;
import spindrift.preview.sea.Zones;
import spindrift.preview.ship.Fleet;
import spindrift.preview.wind.Air;

/** The sea and ships of a preset at one time. It knows no clock: time is passed in. */
public final class World {
    /** A storm changes the sea only at these moments, so that it plays the same at any frame rate. */
    private static final double STORM_TICK_SECONDS = 0.25;

    private Quality quality;
    private Surface surface;
    private final Fleet fleet = new Fleet();

    /** As the artist has it, and as its storm leaves it now. */
    private Preset authored;

    private Preset preset;
    private Scenery scenery;
    private Spectrum spectrum;
    private Breaking breaking;
    private Zones zones;
    private double time;
    private long revision;

    /** Makes the world as it is at a time, with its foam developed and its ships settled. */
    public World(Preset authored, Scenery scenery, Quality quality, double time) {
        this(authored, scenery, quality, time, World::seek);
    }

    /** The same by another kind of jump, such as {@link #skim}. */
    public World(Preset authored, Scenery scenery, Quality quality, double time, ObjDoubleConsumer<World> jump) {
        this.authored = authored;
        this.quality = quality;
        this.scenery = scenery;
        preset = authored.at(tickAt(time));
        spectrum = new Spectrum(scenery.seaOf(preset), quality);
        breaking = Breaking.of(preset);
        zones = Zones.of(preset);
        surface = newSurface();
        fleet.edit(preset, spectrum, scenery);
        jump.accept(this, time);
    }

    /** The same, after waiting for the preset's scenery. */
    public World(Preset preset, Quality quality, double time) {
        this(preset, Scenery.of(preset), quality, time);
    }

    /** It may be that of an earlier edit, since it takes a while to make. */
    public Scenery scenery() {
        return scenery;
    }

    public void setScenery(Scenery made) {
        if (!made.bed().equals(scenery.bed())
                || !made.models().equals(scenery.models())
                || !made.sounds().equals(scenery.sounds())) {
            surface.waves().setBed(made.bed());
            fleet.edit(preset, spectrum, made);
        }
        boolean otherSea = !made.bake().equals(scenery.bake());
        scenery = made;
        if (otherSea) {
            rebuild(preset);
            surface.seek(time);
            revision++;
        }
    }

    /** As its storm, if it has one, leaves it now. */
    public Preset preset() {
        return preset;
    }

    public Quality quality() {
        return quality;
    }

    /** The ships sail on as they were. */
    public void setQuality(Quality wanted) {
        boolean sameWaves = Band.all(wanted).equals(Band.all(quality));
        quality = wanted;
        if (!sameWaves) {
            spectrum = new Spectrum(spectrum.state(), quality);
            surface = newSurface();
            surface.seek(time);
            revision++;
        }
    }

    private Surface newSurface() {
        Surface made = new Surface(quality);
        made.tune(spectrum);
        made.tune(breaking);
        made.waves().setBed(scenery.bed());
        made.waves().setZones(zones);
        return made;
    }

    public SeaState seaState() {
        return spectrum.state();
    }

    public Zones zones() {
        return zones;
    }

    public Surface surface() {
        return surface;
    }

    public Fleet fleet() {
        return fleet;
    }

    /** In seconds. */
    public double time() {
        return time;
    }

    /** Counts the changes of the surface, so that a renderer knows when to upload it. */
    public long revision() {
        return revision;
    }

    /** Moves on to a later time under a preset that may have been edited. Foam and ships keep their state. */
    public void advance(Preset edited, double later) {
        advance(edited, later, air -> {});
    }

    /** The same, with an audience that hears each step of the wind. */
    public void advance(Preset edited, double later, Consumer<Air> audience) {
        authored = edited;
        retune(edited.at(tickAt(time)));
        for (double tick = tickAt(time) + STORM_TICK_SECONDS;
                tick <= later && edited.get(Preset.STORM).isPresent();
                tick += STORM_TICK_SECONDS) {
            fleet.advanceTo(tick, audience);
            retune(edited.at(tick));
        }
        time = later;
        surface.advanceTo(later);
        fleet.advanceTo(later, audience);
        revision++;
    }

    /** Takes an edit while time stands still. Foam is developed afresh, since it could not show the edit otherwise. */
    public void edit(Preset changed) {
        authored = changed;
        Preset edited = changed.at(tickAt(time));
        boolean windChanged = !edited.get(Preset.WIND).equals(preset.get(Preset.WIND))
                || !edited.get(Preset.FORCE).equals(preset.get(Preset.FORCE))
                || !edited.get(Preset.SHIPS).equals(preset.get(Preset.SHIPS));
        if (retune(edited)) {
            surface.seek(time);
            revision++;
        }
        if (windChanged) {
            fleet.settle();
        }
    }

    /** Jumps to any time. The result depends on the preset and the time alone. */
    public void seek(double when) {
        jump(when);
        fleet.seek(when);
    }

    /** Jumps more slowly, to the ships just as a sea trial finds them. */
    public void replay(double when) {
        jump(when);
        fleet.replay(when);
    }

    /** Jumps more quickly, for a hand that is still moving: the wakes are short. */
    public void skim(double when) {
        jump(when);
        fleet.skim(when);
    }

    /** Takes an edit that a jump will follow, and so develops nothing. */
    public void editBeforeJump(Preset changed) {
        authored = changed;
    }

    private void jump(double when) {
        time = when;
        retune(authored.at(tickAt(when)));
        surface.seek(when);
        revision++;
    }

    private static double tickAt(double time) {
        return Math.floor(time / STORM_TICK_SECONDS) * STORM_TICK_SECONDS;
    }

    /** Takes an edit, and says whether it touches the surface. */
    private boolean retune(Preset edited) {
        return !edited.equals(preset) && rebuild(edited);
    }

    private boolean rebuild(Preset edited) {
        SeaState state = scenery.seaOf(edited);
        boolean wavesChanged = !state.equals(spectrum.state());
        if (wavesChanged) {
            spectrum = new Spectrum(state, quality);
            surface.tune(spectrum);
        }
        if (wavesChanged
                || Stream.of(Preset.FORCE, Preset.WIND, Preset.SHIPS, Preset.WAKE)
                        .anyMatch(part -> !edited.get(part).equals(preset.get(part)))) {
            fleet.edit(edited, spectrum, scenery);
        }
        zones = Zones.of(edited);
        surface.waves().setZones(zones);
        Breaking before = breaking;
        breaking = Breaking.of(edited);
        surface.tune(breaking);
        preset = edited;
        return wavesChanged || !breaking.equals(before);
    }
}
