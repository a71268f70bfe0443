package spindrift.simulation.trial;

import java.util.List;
import java.util.function.DoubleConsumer;
import spindrift.presets.Preset;
import spindrift.presets.form.Quantity;
import spindrift.simulation.assets.WorldAssets;
import spindrift.simulation.ship.ShipBody;
import spindrift.simulation.threads.Threads;
import spindrift.simulation.world.FixedStepWorld;

/** A run of a preset's ships from time 0, just as the viewport would show it. */
public record SeaTrial(double force, double seconds, List<ShipLog> ships) {
    /** The durations that a trial may have. */
    public static final Quantity SECONDS = Quantity.of("s", 10, 600, 10).limits(1, 3600);

    private static final double SECONDS_BETWEEN_ENTRIES = 0.1;

    /** Runs a trial, and reports the fraction done to {@code progress}. Interrupting the thread cancels it. */
    public static SeaTrial run(Preset preset, WorldAssets assets, double seconds, DoubleConsumer progress)
            throws InterruptedException {
        return run(FixedStepWorld.Inputs.of(preset, assets), seconds, progress);
    }

    /** Runs a trial from only what the ships depend on. */
    public static SeaTrial run(FixedStepWorld.Inputs inputs, double seconds, DoubleConsumer progress)
            throws InterruptedException {
        FixedStepWorld world = FixedStepWorld.start(inputs);
        List<ShipBody> ships = world.fleet().ships();
        List<ShipLog> logs = ships.stream()
                .map(ship -> new ShipLog(ship, world.wind().meanVelocity().length()))
                .toList();
        long entries = Math.round(seconds / SECONDS_BETWEEN_ENTRIES);
        for (long entry = 0; entry <= entries; entry++) {
            Threads.throwIfInterrupted();
            double time = entry * SECONDS_BETWEEN_ENTRIES;
            world.advanceTo(time - FixedStepWorld.STEP_SECONDS / 2);
            for (int i = 0; i < logs.size(); i++) {
                logs.get(i).record(time, ships.get(i));
            }
            progress.accept(entry / (double) entries);
        }
        return new SeaTrial(inputs.wind().force(), seconds, logs);
    }
}
