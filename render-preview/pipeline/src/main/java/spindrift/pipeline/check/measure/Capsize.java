package spindrift.pipeline.check.measure;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import org.joml.Vector3dc;
import spindrift.presets.form.Pair;
import spindrift.simulation.trial.SeaTrial;
import spindrift.simulation.trial.ShipLog;
import spindrift.simulation.world.FixedStepWorld;

/** A ship that capsized in a sea trial, or that {@code sank} while still upright. {@code ship} is its index in the preset. */
public record Capsize(int ship, double force, double time, Pair position, boolean sank) {
    /** The length of the trial at each force. */
    public static final double SECONDS = 90;

    /** Runs the trials in order, and returns the first capsize of each ship. */
    static List<Capsize> find(List<FixedStepWorld.Inputs> trials) {
        SortedMap<Integer, Capsize> found = new TreeMap<>();
        for (FixedStepWorld.Inputs inputs : trials) {
            if (found.size() < inputs.fleet().ships().size()) {
                SeaTrial trial = run(inputs);
                for (int ship = 0; ship < trial.ships().size(); ship++) {
                    first(trial.ships().get(ship), ship, trial.force())
                            .ifPresent(each -> found.putIfAbsent(each.ship, each));
                }
            }
        }
        return List.copyOf(found.values());
    }

    private static SeaTrial run(FixedStepWorld.Inputs inputs) {
        try {
            return SeaTrial.run(inputs, SECONDS, done -> {});
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    /**
     * Returns a ship's first capsize. One that follows running aground is ignored, because the waves did not cause it.
     */
    private static Optional<Capsize> first(ShipLog log, int ship, double force) {
        return log.entries().stream()
                .takeWhile(entry -> entry.state().capsized() || !entry.state().aground())
                .filter(entry -> entry.state().capsized() || entry.state().sunk())
                .findFirst()
                .map(entry -> {
                    Vector3dc position = entry.state().position();
                    return new Capsize(
                            ship,
                            force,
                            entry.time(),
                            new Pair(position.x(), position.z()),
                            !entry.state().capsized());
                });
    }
}
