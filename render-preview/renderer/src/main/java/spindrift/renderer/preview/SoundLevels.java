package spindrift.renderer.preview;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import spindrift.simulation.sound.SoundSystem;
import spindrift.simulation.world.World;

/**
 * The wind at the moment of a picture.
 *
 * @param rms in dB, like {@code history}, which holds the recent levels, oldest first
 * @param speed of the main wind, m/s
 * @param playingEmitters the indices of the emitters that are playing
 */
public record SoundLevels(double rms, double speed, List<Double> history, Set<Integer> playingEmitters) {
    static SoundLevels of(World world) {
        SoundSystem sound = world.sound();
        return new SoundLevels(
                sound.rms(),
                world.wind().field().speed(),
                sound.levelHistory(),
                sound.voices().stream().map(voice -> voice.event().emitter()).collect(Collectors.toSet()));
    }
}
