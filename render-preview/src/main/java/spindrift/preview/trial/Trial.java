package spindrift.preview.trial;

import java.util.List;
import java.util.function.DoubleConsumer;
import spindrift.presets.Preset;
import spindrift.presets.form.Quantity;
import spindrift.preview.Quality;
import spindrift.preview.Threads;
import spindrift.preview.scenery.Scenery;
import spindrift.preview.sea.SeaState;
import spindrift.preview.sea.Spectrum;
import spindrift.preview.ship.Fleet;

/** A run of a preset's ships from time 0, just as the viewport would show it. */
public record Trial(double force, double seconds, List<Log> ships) {
    /** The lengths that a trial may have. */
    public static final Quantity SECONDS = Quantity.of("s", 10, 600, 10).limits(1, 3600);

    private static final double SECONDS_BETWEEN_ENTRIES = 0.1;

    /** Tells {@code progress} the part that is done, and gives up if the thread is interrupted. */
    public static Trial run(Preset preset, Scenery scenery, double seconds, DoubleConsumer progress)
            throws InterruptedException {
        Fleet fleet = new Fleet();
        fleet.edit(preset, new Spectrum(SeaState.of(preset), Quality.DRAFT), scenery);
        fleet.seek(0);
        List<Log> logs = fleet.vessels().stream().map(Log::new).toList();
        long entries = Math.round(seconds / SECONDS_BETWEEN_ENTRIES);
        for (long entry = 0; entry <= entries; entry++) {
            Threads.giveUpIfInterrupted();
            double time = entry * SECONDS_BETWEEN_ENTRIES;
            fleet.advanceTo(time - Fleet.STEP_SECONDS / 2);
            for (int i = 0; i < logs.size(); i++) {
                logs.get(i).note(time, fleet.vessels().get(i));
            }
            progress.accept(entry / (double) entries);
        }
        return new Trial(preset.get(Preset.FORCE), seconds, logs);
    }
}
