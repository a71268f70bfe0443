package spindrift.preview.trial;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.joml.Matrix4d;
import spindrift.presets.Preset;
import spindrift.presets.form.Pair;
import spindrift.presets.form.Quantity;
import spindrift.presets.ship.Ship;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Wind;
import spindrift.preview.Threads;
import spindrift.preview.hull.Shipyard;
import spindrift.preview.scenery.Scenery;
import spindrift.preview.sea.SeaBed;
import spindrift.preview.ship.Fleet;
import spindrift.preview.wind.Air;
import spindrift.preview.wind.Carrier;
import spindrift.preview.wind.Voice;

/**
 * What a preset's emitters do over some time, worked out at once. The ships stand still at their positions.
 *
 * @param levels the meter's reading at each step, dB
 * @param peakVoices the most sounds that played at once
 */
public record Rehearsal(Preset preset, double seconds, List<Voice.Cue> cues, List<Double> levels, int peakVoices) {
    /** The lengths that a rehearsal may have. */
    public static final Quantity SECONDS = Quantity.of("s", 10, 600, 10).limits(0.1, 86_400);

    /** Sounds that a rehearsal may set off, which bounds its memory. */
    private static final int MOST_CUES = 1_000_000;

    /** Hears each step. */
    public interface Audience {
        void hear(Air air) throws IOException;
    }

    /**
     * Gives up if the thread is interrupted.
     *
     * @param rms a level to hold the meter at, dB
     */
    public static Rehearsal run(Preset preset, Scenery scenery, double seconds, OptionalDouble rms, Audience audience)
            throws IOException, InterruptedException {
        Air air = new Air();
        air.edit(preset, scenery.sounds(), SeaBed.NONE);
        rms.ifPresent(air::hold);
        air.restart(-Fleet.WARM_UP_STEPS);
        List<Carrier> ships = carriers(preset, scenery);
        List<Voice.Cue> cues = new ArrayList<>();
        List<Double> levels = new ArrayList<>();
        int peak = 0;
        for (long step = 1 - Fleet.WARM_UP_STEPS; step <= Math.round(seconds * Air.STEPS_TO_A_SECOND); step++) {
            Threads.giveUpIfInterrupted();
            List<Voice> begun = air.step(step, ships, ships.stream().findFirst());
            if (step > 0) {
                begun.forEach(voice -> cues.add(voice.cue()));
                levels.add(air.rms());
                peak = Math.max(peak, air.emitters().voices().size());
                audience.hear(air);
            }
            if (cues.size() > MOST_CUES) {
                throw new IOException("the emitters play more than a million times. Rehearse a shorter time");
            }
        }
        return new Rehearsal(preset, seconds, cues, levels, peak);
    }

    private static List<Carrier> carriers(Preset preset, Scenery scenery) {
        Shipyard yard = new Shipyard();
        return preset.get(Preset.SHIPS).stream()
                .map(ship -> {
                    Pair position = ship.get(Ship.POSITION);
                    Matrix4d placement = new Matrix4d()
                            .translation(position.first(), 0, position.second())
                            .rotateY(-Math.toRadians(ship.get(Ship.HEADING)));
                    return new Carrier(
                            ship,
                            placement,
                            yard.build(ship, scenery.models()).design().length());
                })
                .toList();
    }

    public List<Emitter> emitters() {
        return preset.get(Preset.WIND).get(Wind.EMITTERS);
    }

    /** Of the emitter at a place in the list, on all that carries it. */
    public double playsPerMinute(int emitter) {
        return 60 * cues.stream().filter(cue -> cue.emitter() == emitter).count() / seconds;
    }
}
