package spindrift.pipeline.check;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.pipeline.check.measure.Capsize;
import spindrift.pipeline.check.measure.MeasurementCache;
import spindrift.pipeline.check.measure.PeakLoudness;
import spindrift.pipeline.check.measure.SurfaceFolding;
import spindrift.presets.Checks;
import spindrift.presets.Preset;
import spindrift.presets.Storm;
import spindrift.presets.StormKey;
import spindrift.presets.form.Pair;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.Range;
import spindrift.presets.sea.Sea;
import spindrift.presets.sea.SeaKey;
import spindrift.presets.ship.Ship;
import spindrift.presets.water.Ramps;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Wind;
import spindrift.renderer.assets.SceneAssets;
import spindrift.simulation.cache.Memoized;
import spindrift.simulation.io.sound.SoundClip;
import spindrift.simulation.ship.StartPlacement;

/** The preset that rules check, with its assets. Slow measurements run when a rule first needs them. */
public final class RuleContext {
    private static final int STEPS_PER_FORCE = 10;

    private final Preset preset;
    private final SceneAssets assets;
    private final CheckOptions options;
    private final MeasurementCache measurements;
    private final Supplier<List<Preset>> forceSweep = Memoized.once(this::computeForceSweep);
    private final Supplier<List<ListEntry<StartPlacement>>> ships = Memoized.once(this::placeShips);

    RuleContext(Preset preset, SceneAssets assets, CheckOptions options, MeasurementCache measurements) {
        this.preset = preset;
        this.assets = assets;
        this.options = options;
        this.measurements = measurements;
    }

    public Preset preset() {
        return preset;
    }

    public SceneAssets assets() {
        return assets;
    }

    public CheckOptions options() {
        return options;
    }

    /** Returns the range of forces that the preset is meant for, including its storm's. */
    public Range intendedForces() {
        Pair declared = preset.get(Preset.CHECKS).get(Checks.FORCES);
        DoubleSummaryStatistics forces = DoubleStream.concat(
                        DoubleStream.of(declared.first(), declared.second()),
                        preset.get(Preset.STORM).stream()
                                .flatMap(storm -> storm.get(Storm.KEYS.keys()).stream())
                                .mapToDouble(key -> key.get(StormKey.FORCE)))
                .summaryStatistics();
        return new Range(forces.getMin(), forces.getMax());
    }

    /** Returns the preset at every key's force and at every tenth of a force from 0 to 12. */
    public List<Preset> forceSweep() {
        return forceSweep.get();
    }

    /** Returns the part of {@link #forceSweep()} in a range of forces, including both ends. */
    public List<Preset> forceSweep(Range forces) {
        return Stream.of(
                        Stream.of(at(forces.low())),
                        forceSweep().stream().filter(each -> forces.contains(each.get(Preset.FORCE))),
                        Stream.of(at(forces.high())))
                .flatMap(some -> some)
                .toList();
    }

    /** Returns the preset at the force in a range that maximises a measure. In a tie, the highest force wins. */
    public Preset maximise(Range forces, ToDoubleFunction<Preset> measure) {
        return forceSweep(forces).stream()
                .reduce((best, next) -> measure.applyAsDouble(next) >= measure.applyAsDouble(best) ? next : best)
                .orElseThrow();
    }

    /** Returns the ramps that a rule about one of them must judge: those at each of its keys or, if it is not keyed, the only ones. */
    public Stream<RampsAtKey> rampsAtKeysOf(Parameter<Ramps, ?> ramp) {
        FindingLocation location = FindingLocation.of(Preset.RAMPS.name() + "." + ramp.name());
        return preset.get(Preset.RAMPS)
                .track(ramp)
                .map(track -> Arrays.stream(track.forces())
                        .mapToObj(force -> new RampsAtKey(at(force).get(Preset.RAMPS), location.atForce(force))))
                .orElseGet(() -> Stream.of(new RampsAtKey(preset.get(Preset.RAMPS), location)));
    }

    private Preset at(double force) {
        return preset.atForce(force);
    }

    private List<Preset> computeForceSweep() {
        DoubleStream steps = IntStream.rangeClosed(
                        0, STEPS_PER_FORCE * (int) Quantity.FORCE.limits().high())
                .mapToDouble(step -> step / (double) STEPS_PER_FORCE);
        return DoubleStream.concat(steps, keys().stream().mapToDouble(key -> key.get(SeaKey.FORCE)))
                .sorted()
                .distinct()
                .mapToObj(this::at)
                .toList();
    }

    private List<SeaKey> keys() {
        return preset.get(Preset.SEA).get(Sea.KEYS.keys());
    }

    /** Returns the location of a channel in the sea key nearest to a force, viewed at that force. */
    public FindingLocation keyNear(double force, Parameter<SeaKey, Double> channel) {
        SeaKey nearest = Collections.min(keys(), Comparator.comparing(key -> Math.abs(key.get(SeaKey.FORCE) - force)));
        return FindingLocation.of("sea.keys[" + keys().indexOf(nearest) + "]." + channel.name())
                .atForce(force);
    }

    public List<ListEntry<StartPlacement>> ships() {
        return ships.get();
    }

    private List<ListEntry<StartPlacement>> placeShips() {
        List<Ship> all = preset.get(Preset.SHIPS);
        return IntStream.range(0, all.size())
                .mapToObj(i -> new ListEntry<>(
                        measurements.placement(all.get(i), assets.world()),
                        i,
                        FindingSubject.of("ship", all, i, Ship.NAME),
                        "ships[" + i + "]"))
                .toList();
    }

    public Stream<ListEntry<Emitter>> emitters() {
        List<Emitter> all = preset.get(Preset.WIND).get(Wind.EMITTERS);
        return IntStream.range(0, all.size())
                .mapToObj(i -> new ListEntry<>(
                        all.get(i), i, FindingSubject.of("emitter", all, i, Emitter.NAME), "wind.emitters[" + i + "]"));
    }

    public Stream<ReferencedFile> files() {
        return ReferencedFile.in(preset).stream();
    }

    /** Returns a file's sound clip, if it is a sound and could be read. */
    public Optional<SoundClip> clip(ReferencedFile file) {
        return file.sound().flatMap(role -> assets.world().sounds().file(role, file.reference()));
    }

    /** Returns the folding at the force where it is worst. */
    public SurfaceFolding folding() {
        return measurements.folding(preset);
    }

    public PeakLoudness loudness() {
        return measurements.loudness(preset, assets.world());
    }

    /** Runs sea trials at the given forces, and returns the first capsize of each ship. */
    public List<Capsize> capsizes(List<Double> forces) {
        return measurements.capsizes(preset, assets.world(), forces);
    }
}
