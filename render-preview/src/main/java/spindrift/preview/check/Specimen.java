package spindrift.preview.check;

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
import spindrift.presets.Checks;
import spindrift.presets.Preset;
import spindrift.presets.Storm;
import spindrift.presets.StormKey;
import spindrift.presets.curve.KeyForm;
import spindrift.presets.form.Pair;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Span;
import spindrift.presets.sea.Sea;
import spindrift.presets.sea.SeaKey;
import spindrift.presets.ship.Ship;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Wind;
import spindrift.preview.cache.Memo;
import spindrift.preview.scenery.Scenery;
import spindrift.preview.ship.Berth;
import spindrift.preview.sound.Clip;

/** A preset as the rules see it. What is slow to measure is measured when a rule first asks. */
public final class Specimen {
    private static final int STEPS_TO_A_FORCE = 10;

    private final Preset preset;
    private final Scenery scenery;
    private final Terms terms;
    private final Laboratory laboratory;
    private final Supplier<List<Preset>> dial = Memo.once(this::turnTheDial);
    private final Supplier<List<Entry<Berth>>> ships = Memo.once(this::layShips);

    Specimen(Preset preset, Scenery scenery, Terms terms, Laboratory laboratory) {
        this.preset = preset;
        this.scenery = scenery;
        this.terms = terms;
        this.laboratory = laboratory;
    }

    public Preset preset() {
        return preset;
    }

    public Scenery scenery() {
        return scenery;
    }

    public Terms terms() {
        return terms;
    }

    /** The forces that the preset is meant for, and those of its storm. */
    public Span intendedForces() {
        Pair declared = preset.get(Preset.CHECKS).get(Checks.FORCES);
        DoubleSummaryStatistics forces = DoubleStream.concat(
                        DoubleStream.of(declared.first(), declared.second()),
                        preset.get(Preset.STORM).stream()
                                .flatMap(storm -> storm.get(Storm.KEYS.keys()).stream())
                                .mapToDouble(key -> key.get(StormKey.FORCE)))
                .summaryStatistics();
        return new Span(forces.getMin(), forces.getMax());
    }

    /** The preset at every key's force and at every tenth of a force, from calm to hurricane. */
    public List<Preset> dial() {
        return dial.get();
    }

    /** Those of {@link #dial} in a range of forces, with its ends. */
    public List<Preset> dial(Span forces) {
        return Stream.of(
                        Stream.of(at(forces.low())),
                        dial().stream().filter(each -> forces.contains(each.get(Preset.FORCE))),
                        Stream.of(at(forces.high())))
                .flatMap(some -> some)
                .toList();
    }

    /** The preset at the force of a range at which its sea has most of something; of equals, the last. */
    public Preset greatest(Span forces, ToDoubleFunction<SeaKey> measure) {
        return dial(forces).stream()
                .reduce((most, next) ->
                        measure.applyAsDouble(next.seaState()) >= measure.applyAsDouble(most.seaState()) ? next : most)
                .orElseThrow();
    }

    private Preset at(double force) {
        return preset.atForce(force);
    }

    private List<Preset> turnTheDial() {
        DoubleStream steps = IntStream.rangeClosed(
                        0, STEPS_TO_A_FORCE * (int) KeyForm.FORCE.limits().high())
                .mapToDouble(step -> step / (double) STEPS_TO_A_FORCE);
        return DoubleStream.concat(steps, keys().stream().mapToDouble(key -> key.get(SeaKey.FORCE)))
                .sorted()
                .distinct()
                .mapToObj(this::at)
                .toList();
    }

    private List<SeaKey> keys() {
        return preset.get(Preset.SEA).get(Sea.KEYS.keys());
    }

    /** A value of the sea's key that is nearest to a force, seen at that force. */
    public Spot keyNear(double force, Parameter<SeaKey, Double> channel) {
        SeaKey nearest = Collections.min(keys(), Comparator.comparing(key -> Math.abs(key.get(SeaKey.FORCE) - force)));
        return Spot.of("sea.keys[" + keys().indexOf(nearest) + "]." + channel.name())
                .atForce(force);
    }

    public List<Entry<Berth>> ships() {
        return ships.get();
    }

    private List<Entry<Berth>> layShips() {
        List<Ship> all = preset.get(Preset.SHIPS);
        return IntStream.range(0, all.size())
                .mapToObj(i -> new Entry<>(
                        laboratory.berth(all.get(i), scenery),
                        i,
                        Subject.of("ship", all, i, Ship.NAME),
                        "ships[" + i + "]"))
                .toList();
    }

    public Stream<Entry<Emitter>> emitters() {
        List<Emitter> all = preset.get(Preset.WIND).get(Wind.EMITTERS);
        return IntStream.range(0, all.size())
                .mapToObj(i -> new Entry<>(
                        all.get(i), i, Subject.of("emitter", all, i, Emitter.NAME), "wind.emitters[" + i + "]"));
    }

    public Stream<FileUse> files() {
        return FileUse.in(preset).stream();
    }

    /** A file's sound, if it is one and could be read. */
    public Optional<Clip> clip(FileUse file) {
        return file.sound().flatMap(role -> scenery.sounds().file(role, file.reference()));
    }

    /** Where the surface folds over most. */
    public Folding folding() {
        return laboratory.folding(preset);
    }

    public Loudness loudness() {
        return laboratory.loudness(preset, scenery);
    }

    /** For each ship that turns over in a sea trial at one of some forces, the first time that it does. */
    public List<Capsize> capsizes(List<Double> forces) {
        return laboratory.capsizes(preset, scenery, forces);
    }
}
