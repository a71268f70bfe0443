package spindrift.simulation.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.presets.Preset;
import spindrift.presets.sea.Sea;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.EmitterRow;
import spindrift.presets.wind.Trigger;
import spindrift.presets.wind.Wind;
import spindrift.preview.Quality;
import spindrift.simulation.TestPresets;
import spindrift.simulation.TestSounds;
import spindrift.simulation.assets.WorldAssets;
import spindrift.simulation.trial.SoundRehearsal;
import spindrift.simulation.world.World;

class SoundEmittersTest {
    /** −40 dB gives 20 to 30 s, and −6 dB gives 2 to 6 s. */
    private static final Emitter EXAMPLE = Emitter.FORM.defaults();

    private static Preset with(double force, Emitter... emitters) {
        return TestPresets.withWind(TestPresets.at(force), Wind.EMITTERS, List.of(emitters));
    }

    private static List<SoundEvent> held(Preset preset, double rms) throws Exception {
        return SoundRehearsal.run(preset, WorldAssets.of(preset), 900, OptionalDouble.of(rms), sound -> {})
                .events();
    }

    @ParameterizedTest
    @CsvSource({"0, 2, 6", "-6, 2, 6", "-23, 11, 18", "-40, 20, 30", "-55, 20, 30"})
    void everyIntervalLiesInTheTablesRangeAndTheyFillIt(double rms, double shortest, double longest) throws Exception {
        List<SoundEvent> cues = held(with(7, EXAMPLE), rms);
        DoubleSummaryStatistics waits = IntStream.range(1, cues.size())
                .mapToDouble(i -> cues.get(i).time() - cues.get(i - 1).time())
                .summaryStatistics();

        assertThat(waits.getMin()).isBetween(shortest, shortest + (longest - shortest) / 5);
        assertThat(waits.getMax()).isBetween(longest - (longest - shortest) / 5, longest);
    }

    @Test
    void aPoolIsAllUsedWithNoImmediateRepeat(@TempDir Path folder) throws Exception {
        List<String> pool = new ArrayList<>();
        for (int i = 0; i < 16; i++) {
            pool.add(TestSounds.wav(folder.resolve(i + ".wav"), 8000, 0.1, Math::sin)
                    .toString());
        }
        List<String> played = held(with(7, EXAMPLE.with(Emitter.SOUNDS, pool)), -6).stream()
                .map(event -> event.clip().name())
                .toList();

        assertThat(Set.copyOf(played)).hasSize(16);
        assertThat(IntStream.range(1, played.size()))
                .noneMatch(i -> played.get(i).equals(played.get(i - 1)));
    }

    @Test
    void anEmitterIsSilentOutsideItsRangeAndQuieterInALighterWind() throws Exception {
        Preset preset = with(7, EXAMPLE.with(Emitter.ACTIVE, Emitter.HIGH).with(Emitter.FOLLOW, 0.5));

        assertThat(held(preset, -30)).isEmpty();
        assertThat(held(preset, -18).get(0).gain()).as("6 dB down").isCloseTo(0.5, within(0.01));
    }

    @Test
    void aRisingWindShortensAWaitThatIsUnderWay() {
        Emitter slow = EXAMPLE.with(Emitter.TABLE, List.of(EmitterRow.of(-30, 3000, 3000), EmitterRow.of(-15, 5, 5)));
        World world = new World(with(2, slow), Quality.DRAFT, 0);
        Set<SoundEvent> heard = new HashSet<>();
        Consumer<SoundSystem> onStep = sound -> sound.voices().forEach(voice -> heard.add(voice.event()));

        world.advance(world.preset(), 10, onStep);
        assertThat(heard).isEmpty();
        world.advance(with(12, slow), 12, onStep);
        assertThat(heard).hasSize(1);
    }

    @Test
    void aLullEmitterPlaysOnceAfterEachGust() throws Exception {
        Emitter eager = EXAMPLE.with(Emitter.TABLE, List.of(EmitterRow.of(-6, 0.01, 0.01)));
        List<SoundEvent> cues = TestPresets.rehearse(
                        with(8, eager.with(Emitter.TRIGGER, Trigger.GUST), eager.with(Emitter.TRIGGER, Trigger.LULL)),
                        300,
                        sound -> {})
                .events();

        assertThat(cues).hasSizeGreaterThan(20);
        assertThat(IntStream.range(1, cues.size()))
                .allMatch(i -> cues.get(i).emitter() != cues.get(i - 1).emitter());
        assertThat(IntStream.range(1, cues.size())
                        .filter(i -> cues.get(i).emitter() == 1)
                        .mapToDouble(i -> cues.get(i - 1).rms() - cues.get(i).rms())
                        .average()
                        .orElseThrow())
                .isGreaterThan(1);
    }

    @Test
    void theSameSeedGivesTheSameEventsAtAnyFrameRateAndInARehearsal() throws Exception {
        List<SoundEvent> slow = played(TestPresets.at(9), 7);

        assertThat(slow)
                .hasSizeGreaterThan(5)
                .isEqualTo(played(TestPresets.at(9), 61))
                .isEqualTo(
                        TestPresets.rehearse(TestPresets.at(9), 20, sound -> {}).events());
        assertThat(played(TestPresets.withSea(TestPresets.at(9), Sea.SEED, 2.0), 7))
                .isNotEqualTo(slow);
    }

    private static List<SoundEvent> played(Preset preset, int framesPerSecond) {
        World world = new World(preset, Quality.DRAFT, 0);
        Set<SoundEvent> heard = new LinkedHashSet<>();
        for (int frame = 1; frame <= 20 * framesPerSecond; frame++) {
            world.advance(
                    preset,
                    frame / (double) framesPerSecond,
                    sound -> sound.voices().stream()
                            .map(Voice::event)
                            .filter(event -> event.time() > 0)
                            .forEach(heard::add));
        }
        return List.copyOf(heard);
    }
}
