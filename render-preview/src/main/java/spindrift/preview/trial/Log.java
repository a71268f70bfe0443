package spindrift.preview.trial;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import spindrift.presets.ship.Ship;
import spindrift.preview.ship.Motion;
import spindrift.preview.ship.Vessel;

/** What one ship did in a trial. Angles are in degrees, lengths in metres and speeds in m/s. */
public final class Log {
    private final String name;
    private final List<Entry> entries = new ArrayList<>();
    private final int slamsBefore;
    private final boolean floats;

    /** A ship at a moment; slams and water on deck are counted from the start. */
    public record Entry(double time, Motion motion, int slams, double secondsWithWaterOnDeck) {}

    Log(Vessel vessel) {
        name = vessel.ship().get(Ship.NAME);
        slamsBefore = vessel.wash().slams();
        floats = vessel.loading().floats();
    }

    void note(double time, Vessel vessel) {
        double wet = entries.isEmpty()
                ? 0
                : last().secondsWithWaterOnDeck + (vessel.wash().hasWaterOnDeck() ? time - last().time : 0);
        entries.add(new Entry(time, vessel.motion(), vessel.wash().slams() - slamsBefore, wet));
    }

    public String name() {
        return name;
    }

    /** At even times. */
    public List<Entry> entries() {
        return entries;
    }

    public double rollMax() {
        return greatest(Motion::roll);
    }

    public double rollRms() {
        return Math.sqrt(mean(motion -> motion.roll() * motion.roll()));
    }

    public double pitchMax() {
        return greatest(Motion::pitch);
    }

    /** The furthest that its waterline was from sea level. */
    public double heaveMax() {
        return greatest(motion -> motion.position().y());
    }

    public double speedMean() {
        return mean(Motion::speed);
    }

    public int slams() {
        return last().slams;
    }

    public double secondsWithWaterOnDeck() {
        return last().secondsWithWaterOnDeck;
    }

    public boolean capsized() {
        return entries.stream().anyMatch(entry -> entry.motion.capsized());
    }

    public boolean grounded() {
        return entries.stream().anyMatch(entry -> entry.motion.aground());
    }

    /** The worst that happened, in a word. */
    public String outcome() {
        if (capsized()) {
            return "capsized";
        }
        if (!floats) {
            return "sank";
        }
        return grounded() ? "grounded" : "upright";
    }

    private Entry last() {
        return entries.get(entries.size() - 1);
    }

    private double greatest(ToDoubleFunction<Motion> measure) {
        return entries.stream()
                .map(Entry::motion)
                .mapToDouble(measure)
                .map(Math::abs)
                .max()
                .orElseThrow();
    }

    private double mean(ToDoubleFunction<Motion> measure) {
        return entries.stream()
                .map(Entry::motion)
                .mapToDouble(measure)
                .average()
                .orElseThrow();
    }
}
