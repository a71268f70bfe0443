package spindrift.simulation.trial;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import spindrift.presets.ship.Ship;
import spindrift.simulation.cache.Memoized;
import spindrift.simulation.ship.SailingPerformance;
import spindrift.simulation.ship.ShipBody;
import spindrift.simulation.ship.ShipState;
import spindrift.simulation.ship.hull.HullDimensions;

/** What one ship did in a trial. Angles are in degrees, lengths in metres and speeds in m/s. */
public final class ShipLog {
    private final String name;
    private final List<Entry> entries = new ArrayList<>();
    private final int slamsBefore;
    private final boolean canFloat;
    private final Supplier<SailingPerformance> performance;

    /** A ship at a moment; slams and water on deck are counted from the start. */
    public record Entry(double time, ShipState state, int slams, double secondsWithWaterOnDeck) {}

    ShipLog(ShipBody shipBody, double windSpeed) {
        Ship ship = shipBody.ship();
        HullDimensions dimensions = shipBody.dimensions();
        performance = Memoized.once(() -> SailingPerformance.of(ship, dimensions, windSpeed));
        name = ship.get(Ship.NAME);
        slamsBefore = shipBody.probes().slams();
        canFloat = shipBody.hydrostatics().canFloat() && shipBody.hydrostatics().isBalanced();
    }

    void record(double time, ShipBody shipBody) {
        double wet = entries.isEmpty()
                ? 0
                : last().secondsWithWaterOnDeck + (shipBody.probes().hasWaterOnDeck() ? time - last().time : 0);
        entries.add(new Entry(time, shipBody.state(), shipBody.probes().slams() - slamsBefore, wet));
    }

    public String name() {
        return name;
    }

    /** Returns the entries, which are evenly spaced in time. */
    public List<Entry> entries() {
        return entries;
    }

    public double rollMax() {
        return maxAbs(ShipState::roll);
    }

    public double rollRms() {
        return Math.sqrt(mean(state -> state.roll() * state.roll()));
    }

    public double pitchMax() {
        return maxAbs(ShipState::pitch);
    }

    /** Returns the furthest that its waterline was from sea level. */
    public double heaveMax() {
        return maxAbs(state -> state.position().y());
    }

    public double speedMean() {
        return mean(ShipState::speed);
    }

    public int slams() {
        return last().slams;
    }

    public double secondsWithWaterOnDeck() {
        return last().secondsWithWaterOnDeck;
    }

    public boolean capsized() {
        return entries.stream().anyMatch(entry -> entry.state.capsized());
    }

    public boolean sank() {
        return !canFloat || entries.stream().anyMatch(entry -> entry.state.sunk());
    }

    /** Returns what it can do in calm water, in the trial's mean wind. It is worked out when it is first asked for. */
    public SailingPerformance performance() {
        return performance.get();
    }

    /** Returns its best speed in calm water or, if the waves carried it faster, its mean in the trial. */
    public double topSpeed() {
        return Math.max(performance().topSpeed(), speedMean());
    }

    public boolean grounded() {
        return entries.stream().anyMatch(entry -> entry.state.aground());
    }

    /** Returns the worst that happened, in a word. */
    public String outcome() {
        if (capsized()) {
            return "capsized";
        }
        if (sank()) {
            return "sank";
        }
        return grounded() ? "grounded" : "upright";
    }

    private Entry last() {
        return entries.get(entries.size() - 1);
    }

    private double maxAbs(ToDoubleFunction<ShipState> measure) {
        return entries.stream()
                .map(Entry::state)
                .mapToDouble(measure)
                .map(Math::abs)
                .max()
                .orElseThrow();
    }

    private double mean(ToDoubleFunction<ShipState> measure) {
        return entries.stream().map(Entry::state).mapToDouble(measure).average().orElseThrow();
    }
}
