package spindrift.preview.live;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import spindrift.preview.wind.Air;

/**
 * The wind at the moment of a picture.
 *
 * @param rms in dB, like {@code trace}, which holds the last while, oldest first
 * @param speed of the main wind, m/s
 * @param sounding the places in the preset of the emitters that are playing
 */
public record Hearing(double rms, double speed, List<Double> trace, Set<Integer> sounding) {
    static Hearing of(Air air) {
        return new Hearing(
                air.rms(),
                air.field().speed(),
                air.trace(),
                air.emitters().voices().stream()
                        .map(voice -> voice.cue().emitter())
                        .collect(Collectors.toSet()));
    }
}
