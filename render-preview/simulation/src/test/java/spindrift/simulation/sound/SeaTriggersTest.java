package spindrift.simulation.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.presets.Preset;
import spindrift.presets.file.PresetJson;
import spindrift.presets.form.Pair;
import spindrift.presets.ship.Hull;
import spindrift.presets.ship.Ship;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.EmitterRow;
import spindrift.presets.wind.Mount;
import spindrift.presets.wind.SeaSound;
import spindrift.presets.wind.Trigger;
import spindrift.presets.wind.Wind;
import spindrift.simulation.TestImages;
import spindrift.simulation.TestPresets;
import spindrift.simulation.io.sound.SoundClip;
import spindrift.simulation.ship.HullProbes;
import spindrift.simulation.trial.ShipLog;
import spindrift.simulation.world.FixedStepWorld;

class SeaTriggersTest {
    private static final Emitter EAGER =
            Emitter.FORM.defaults().with(Emitter.TABLE, List.of(EmitterRow.of(-20, 0.5, 0.5)));

    private static List<SoundEvent> events(Preset preset, double seconds, Emitter... emitters) throws Exception {
        return TestPresets.rehearse(
                        TestPresets.withWind(preset, Wind.EMITTERS, List.of(emitters)), seconds, sound -> {})
                .events();
    }

    private static Emitter on(Trigger trigger) {
        return EAGER.with(Emitter.NAME, trigger.name()).with(Emitter.TRIGGER, trigger);
    }

    @Test
    void slamsAndRollsAreThoseOfTheSeaTrial() throws Exception {
        Preset headSea = TestPresets.withShips(9, TestPresets.ship(Hull.BRIG, 0, 0, 290));
        ShipLog log = TestPresets.trial(headSea, 40).ships().get(0);
        List<SoundEvent> events = events(headSea, 40, on(Trigger.SLAM), on(Trigger.ROLL));

        assertThat(log.slams()).isGreaterThan(2);
        assertThat(events.stream().filter(event -> event.emitter() == 0).count())
                .isCloseTo(log.slams(), within(1L));
        // A brig rolls in 4.9 s, so it reaches one side or the other about 16 times.
        assertThat(events.stream().filter(event -> event.emitter() == 1).count())
                .isBetween(8L, 18L);
    }

    @Test
    void whitecapsAreHeardInAGaleAndNotInALightBreeze() throws Exception {
        assertThat(events(TestPresets.empty(8), 20, on(Trigger.WHITECAP))).hasSizeGreaterThan(8);
        assertThat(events(TestPresets.at(1), 20, on(Trigger.WHITECAP), on(Trigger.SLAM), on(Trigger.ROLL)))
                .isEmpty();
    }

    @Test
    void surfTriggersAnEmitterOnTheBeachAndNotOneAtSea(@TempDir Path folder) throws Exception {
        Path beach = TestImages.png(folder.resolve("beach.png"), 33, 33, (x, y) -> y / 32.0);
        Emitter surf = on(Trigger.SURF).with(Emitter.ON, Mount.WORLD).with(Emitter.REACH, 120.0);
        Preset preset = TestPresets.withCoast(TestPresets.empty(6), beach, 1000, -20, 20);

        assertThat(events(
                        preset,
                        20,
                        surf.with(Emitter.POSITION, new Pair(0, -60)),
                        surf.with(Emitter.POSITION, new Pair(0, -3000))))
                .isNotEmpty()
                .allMatch(event -> event.emitter() == 0);
    }

    @Test
    void aRehearsalHasTheSurfsOwnSoundWithNoEmitters(@TempDir Path folder) throws Exception {
        Path beach = TestImages.png(folder.resolve("beach.png"), 33, 33, (x, y) -> y / 32.0);
        Preset preset = TestPresets.withCoast(TestPresets.empty(6), beach, 1000, -20, 20);

        assertThat(TestPresets.rehearse(TestPresets.withWind(preset, Wind.EMITTERS, List.of()), 20, sound -> {})
                        .peakVoices())
                .isPositive();
    }

    @Test
    void aHiddenShipStillSlams() {
        Preset headSea = TestPresets.withShips(9, TestPresets.ship(Hull.BRIG, 0, 0, 290));
        FixedStepWorld world = TestPresets.started(headSea);
        HullProbes probes = world.fleet().ships().get(0).probes();
        int before = probes.slams();

        world.fleet().setHidden(Set.of(0));
        world.advanceTo(40);

        assertThat(probes.slams() - before).isGreaterThan(2);
    }

    @Test
    void pitchAndVolumeFillTheirRanges() throws Exception {
        List<SoundEvent> events = events(
                TestPresets.at(7),
                60,
                EAGER.with(Emitter.PITCH, new Pair(-12, 12))
                        .with(Emitter.RANDOM_VOLUME, new Pair(-20, 0))
                        .with(Emitter.FOLLOW, 0.0));
        DoubleSummaryStatistics pitches =
                events.stream().mapToDouble(SoundEvent::pitch).summaryStatistics();
        DoubleSummaryStatistics gains =
                events.stream().mapToDouble(SoundEvent::gain).summaryStatistics();

        assertThat(pitches.getMin()).isBetween(0.5, 0.55);
        assertThat(pitches.getMax()).isBetween(1.85, 2.0);
        assertThat(gains.getMin()).isBetween(0.1, 0.12);
        assertThat(gains.getMax()).isBetween(0.85, 1.0);
    }

    @Test
    void theSeaHasItsKeyedLevelAndLeavesTheMeterAlone() throws Exception {
        Preset wind = TestPresets.withWind(TestPresets.at(7), Wind.EMITTERS, List.of());
        Preset withSea = TestPresets.withWind(
                wind, Wind.SEA_SOUND, SeaSound.FORM.defaults().with(SeaSound.ON, true));
        List<FloatBuffer> without = new ArrayList<>();
        List<FloatBuffer> with = new ArrayList<>();

        assertThat(TestPresets.rehearse(
                                withSea,
                                27,
                                sound -> with.add(sound.currentBlock().ambientSamples()))
                        .levels())
                .isEqualTo(TestPresets.rehearse(
                                wind,
                                27,
                                sound -> without.add(sound.currentBlock().ambientSamples()))
                        .levels());
        double meanSquare = IntStream.range(0, with.size())
                .mapToDouble(block -> IntStream.range(0, with.get(block).limit())
                        .mapToDouble(i -> Math.pow(
                                with.get(block).get(i) - without.get(block).get(i), 2))
                        .average()
                        .orElseThrow())
                .average()
                .orElseThrow();
        assertThat(SoundClip.decibels(meanSquare)).isCloseTo(-26, within(0.5));
    }

    @Test
    void ofTooManyEmittersOnlyThoseOfTheNearestShipsRun() throws Exception {
        Ship[] ships = IntStream.range(0, 256)
                .mapToObj(i -> TestPresets.anchored(Hull.BRIG, 60 * i, 0, 0))
                .toArray(Ship[]::new);
        Emitter[] emitters = Collections.nCopies(1024, Emitter.FORM.defaults().with(Emitter.ON, Mount.EVERY_SHIP))
                .toArray(Emitter[]::new);

        assertThat(events(TestPresets.withShips(7, ships), 1, emitters).stream()
                        .map(SoundEvent::ship)
                        .distinct())
                .containsExactlyInAnyOrder(0, 1);
    }

    @Test
    void theDefaultHullGroansInAStormButAVersion1FileKeepsItsOwnDefault() throws Exception {
        Preset released = PresetJson.read(
                        "old.json", "{\"format\": \"spindrift\", \"version\": 1}".getBytes(StandardCharsets.UTF_8))
                .preset();

        assertThat(TestPresets.rehearse(TestPresets.at(10), 30, sound -> {}).playsPerMinute(0))
                .isGreaterThan(4);
        assertThat(released.get(Preset.WIND).get(Wind.EMITTERS).get(0).get(Emitter.ACTIVE))
                .isEqualTo(new Pair(-45, -20));
    }
}
