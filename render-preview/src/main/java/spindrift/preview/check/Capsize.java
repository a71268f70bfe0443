package spindrift.preview.check;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import org.joml.Vector3dc;
import spindrift.presets.Preset;
import spindrift.presets.form.Pair;
import spindrift.preview.scenery.Scenery;
import spindrift.preview.trial.Log;
import spindrift.preview.trial.Trial;

/** A ship, by its place in the list, that turned over in a sea trial. */
public record Capsize(int ship, double force, double time, Pair place) {
    /** The length of the trial at each force. */
    public static final double SECONDS = 90;

    static List<Capsize> find(Preset preset, Scenery scenery, List<Double> forces) {
        SortedMap<Integer, Capsize> found = new TreeMap<>();
        for (double force : forces) {
            if (found.size() < preset.get(Preset.SHIPS).size()) {
                List<Log> logs = sail(preset.with(Preset.FORCE, force), scenery);
                for (int ship = 0; ship < logs.size(); ship++) {
                    first(logs.get(ship), ship, force).ifPresent(each -> found.putIfAbsent(each.ship, each));
                }
            }
        }
        return List.copyOf(found.values());
    }

    private static List<Log> sail(Preset preset, Scenery scenery) {
        try {
            return Trial.run(preset, scenery, SECONDS, done -> {}).ships();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    /** A ship that has run on to the land may fall over there, which is no fault of the sea's. */
    private static Optional<Capsize> first(Log log, int ship, double force) {
        return log.entries().stream()
                .takeWhile(entry -> entry.motion().capsized() || !entry.motion().aground())
                .filter(entry -> entry.motion().capsized())
                .findFirst()
                .map(entry -> {
                    Vector3dc position = entry.motion().position();
                    return new Capsize(ship, force, entry.time(), new Pair(position.x(), position.z()));
                });
    }
}
