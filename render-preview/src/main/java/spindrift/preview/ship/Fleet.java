package spindrift.preview.ship;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import spindrift.presets.Beaufort;
import spindrift.presets.Preset;
import spindrift.presets.ship.Hull;
import spindrift.presets.ship.Ship;
import spindrift.presets.ship.Wake;
import spindrift.presets.wind.Guide;
import spindrift.presets.wind.Wind;
import spindrift.preview.hull.Build;
import spindrift.preview.hull.Design;
import spindrift.preview.hull.Shipyard;
import spindrift.preview.scenery.Scenery;
import spindrift.preview.sea.SeaBed;
import spindrift.preview.sea.Spectrum;
import spindrift.preview.sea.Waves;
import spindrift.preview.sea.Zones;
import spindrift.preview.splash.Splashes;
import spindrift.preview.wind.Air;
import spindrift.preview.wind.Carrier;

/** The preset's ships, the wind that they sail in and all that they stir up, stepped at a fixed rate on their own copy of the waves. */
public final class Fleet {
    public static final double STEP_SECONDS = 1.0 / Air.STEPS_TO_A_SECOND;

    /** Long enough for a ship that is laid on the water to forget it, and to leave a wake. */
    public static final int WARM_UP_STEPS = 480;

    /** Up to this time, s, a seek sails all the way from the start, and so gives just what playing would. */
    private static final double LONGEST_REPLAY = 30;

    private static final double LONGEST_ASKED_REPLAY = 120;

    private final Waves waves = Waves.forPhysics();
    private final Shipyard shipyard = new Shipyard();
    private final List<Broadside> broadsides = new ArrayList<>();
    private final Air air = new Air();
    private Elements elements = new Elements(waves, SeaBed.NONE, air, new Vector3d());
    private Guide guide = Guide.FORM.defaults();
    private List<Vessel> vessels = List.of();
    private Wake wake = Wake.FORM.defaults();
    private Splashes splashes = new Splashes(wake, 0);
    private Debris debris = new Debris(splashes, waves);
    private Helm helm = Helm.NONE;
    private long step;
    private double progress = 1;

    public List<Vessel> vessels() {
        return vessels;
    }

    public Splashes splashes() {
        return splashes;
    }

    public Debris debris() {
        return debris;
    }

    public Air air() {
        return air;
    }

    public Helm helm() {
        return helm;
    }

    /** The ship whose helm is taken, or else the first. */
    public Optional<Vessel> lead() {
        return vessel(helm.ship()).or(() -> vessel(0));
    }

    /** How long before the end of the last step the time last moved to is, s. */
    public double lag() {
        return (1 - progress) * STEP_SECONDS;
    }

    /** The transform from a vessel's frame to the world's, at the time last moved to. */
    public Matrix4d placement(Vessel vessel, Matrix4d dest) {
        return vessel.placement(progress, dest);
    }

    /** Follows an edit. Ships keep their motion, unless one has been placed: then all go back to their positions. */
    public void edit(Preset preset, Spectrum spectrum, Scenery scenery) {
        waves.moveTo(step * STEP_SECONDS);
        List<Lie> lies = vessels.stream().map(vessel -> vessel.lie(waves)).toList();
        // Land that has just appeared is around the ships' positions, however far they have sailed from there.
        boolean landfall = elements.bed().equals(SeaBed.NONE) && !scenery.bed().equals(SeaBed.NONE);
        waves.tune(spectrum);
        waves.setBed(scenery.bed());
        waves.setZones(Zones.of(preset));
        waves.moveTo(step * STEP_SECONDS);
        air.edit(preset, scenery.sounds(), scenery.bed());
        guide = preset.get(Preset.WIND).get(Wind.GUIDE);
        elements = new Elements(waves, scenery.bed(), air, usualWind(preset));
        wake = preset.get(Preset.WAKE);
        splashes.setWake(wake);
        debris.carry();

        List<Ship> ships = preset.get(Preset.SHIPS);
        int[] places = Muster.earlierPlaces(vessels.stream().map(Vessel::ship).toList(), ships);
        boolean regroup = landfall || Arrays.stream(places).anyMatch(place -> place < 0);
        List<Vessel> old = vessels;
        vessels = IntStream.range(0, ships.size())
                .mapToObj(i -> {
                    Build build = shipyard.build(ships.get(i), scenery.models());
                    return regroup
                            ? launched(ships.get(i), build, 0)
                            : carried(old.get(places[i]), lies.get(places[i]), ships.get(i), build);
                })
                .toList();
        setHelm(helm);
    }

    /** Lets the wind catch up with an edit while time stands still. */
    public void settle() {
        air.settle(step, carriers(), lead().map(Vessel::carrier));
    }

    private List<Carrier> carriers() {
        return vessels.stream().map(Vessel::carrier).toList();
    }

    private static Vector3d usualWind(Preset preset) {
        double from = Math.toRadians(preset.get(Preset.WIND).get(Wind.DIRECTION));

        return new Vector3d(0, 0, Math.max(1e-4, Beaufort.windSpeed(preset.get(Preset.FORCE)))).rotateY(-from);
    }

    private Vessel launched(Ship ship, Build build, double seconds) {
        Vessel vessel = new Vessel(ship, build);
        vessel.launch(elements, seconds);
        return vessel;
    }

    private Vessel carried(Vessel old, Lie lie, Ship ship, Build build) {
        Vessel vessel = old;
        if (!old.ship().equals(ship) || !old.build().equals(build)) {
            vessel = new Vessel(ship, build);
            vessel.takeOver(old);
        }
        vessel.carryFrom(lie, elements);
        return vessel;
    }

    /** It takes effect from the next step. */
    public void setHelm(Helm hand) {
        if (hand.broadsides() > helm.broadsides()) {
            broadsides.add(new Broadside(hand));
        }
        if (hand.jettisons() > helm.jettisons()) {
            vessel(hand.ship()).ifPresent(debris::jettison);
        }
        helm = hand;
        for (int i = 0; i < vessels.size(); i++) {
            vessels.get(i).setHelm(i == hand.ship() ? Optional.of(hand) : Optional.empty());
        }
    }

    /** Steps until the last step ends at or just after a time. */
    public void advanceTo(double time) {
        advanceTo(time, played -> {});
    }

    /** The same, with an audience that hears each step. */
    public void advanceTo(double time, Consumer<Air> audience) {
        while (step * STEP_SECONDS < time) {
            step++;
            step();
            audience.accept(air);
        }
        progress = 1 - (step - time / STEP_SECONDS);
    }

    private void step() {
        if (!vessels.isEmpty() || !debris.pieces().isEmpty()) {
            waves.moveTo(step * STEP_SECONDS);
        }
        air.step(step, carriers(), lead().map(Vessel::carrier));
        splashes.step(air.field(), STEP_SECONDS);
        double length = lead().map(Vessel::design).orElse(Design.of(Hull.BRIG)).length();
        splashes.guide(guide, air.ears().position(), length, air.field(), STEP_SECONDS);
        for (Vessel vessel : vessels) {
            vessel.step(elements, splashes, STEP_SECONDS);
            if (vessel.hasMadeItsPassage()) {
                vessel.launch(elements, 0);
            }
        }
        Collisions.resolve(vessels);
        debris.step(elements, vessels, STEP_SECONDS);
        broadsides.removeIf(guns -> vessel(guns.ship())
                .map(vessel -> guns.step(vessel, air, debris, splashes, STEP_SECONDS))
                .orElse(true));
    }

    /** Starts afresh shortly before a time, with each ship where its course would have brought it, and sails up to it. */
    public void seek(double time) {
        seek(time, LONGEST_REPLAY);
    }

    /** Sails all the way from the start, as a sea trial does, unless the time is far off. */
    public void replay(double time) {
        seek(time, LONGEST_ASKED_REPLAY);
    }

    private void seek(double time, double longestReplay) {
        long start = time >= 0 && time <= longestReplay ? 0 : stepAt(time);
        restart(start - WARM_UP_STEPS, time);
    }

    /** The same in a fraction of the time, with ships that have settled but left only a short wake. */
    public void skim(double time) {
        restart(stepAt(time) - WARM_UP_STEPS / 6, time);
    }

    private static long stepAt(double time) {
        return (long) Math.floor(time / STEP_SECONDS);
    }

    private void restart(long first, double time) {
        step = first;
        waves.moveTo(step * STEP_SECONDS);
        splashes = new Splashes(wake, step);
        debris = new Debris(splashes, waves);
        broadsides.clear();
        air.restart(step);
        vessels = vessels.stream()
                .map(old -> launched(old.ship(), old.build(), step * STEP_SECONDS))
                .toList();
        advanceTo(time);
        setHelm(helm);
    }

    private Optional<Vessel> vessel(int index) {
        return index >= 0 && index < vessels.size() ? Optional.of(vessels.get(index)) : Optional.empty();
    }
}
