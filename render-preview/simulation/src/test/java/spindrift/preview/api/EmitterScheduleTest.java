package spindrift.preview.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import spindrift.presets.Beaufort;
import spindrift.presets.Preset;
import spindrift.presets.form.Pair;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.Zone;
import spindrift.simulation.TestPresets;
import spindrift.simulation.trial.SoundRehearsal;

class EmitterScheduleTest {
    @Test
    void itPlaysWhatARehearsalListsAtAnyFrameRate() throws Exception {
        Preset preset = TestPresets.at(9);
        SoundRehearsal rehearsal = TestPresets.rehearse(preset, 20, sound -> {});
        Ocean ocean = Ocean.of(preset);
        EmitterSchedule schedule = ocean.createEmitterSchedule();
        List<ScheduledSound> sounds = new ArrayList<>();
        for (double time : new double[] {0.004, 0.01, 0.7, 0.7, 9, 20}) {
            ocean.setTime(time);
            sounds.addAll(schedule.update());
        }
        assertThat(sounds)
                .hasSizeGreaterThan(5)
                .map(sound -> tuple(
                        sound.time(),
                        sound.emitter(),
                        sound.ship().orElse(-1),
                        sound.name(),
                        sound.gain(),
                        sound.samples().remaining()))
                .isEqualTo(rehearsal.events().stream()
                        .map(event -> tuple(
                                event.time(),
                                rehearsal.emitters().get(event.emitter()),
                                event.ship(),
                                event.clip().name(),
                                event.gain(),
                                event.clip().frames()))
                        .toList());
        assertThat(schedule.windRms())
                .isEqualTo(rehearsal.levels().get(rehearsal.levels().size() - 1));
    }

    @Test
    void theWindFollowsTheForceAndAJumpPlaysNothing() {
        Ocean ocean = Ocean.of(TestPresets.at(3));
        EmitterSchedule schedule = ocean.createEmitterSchedule();
        assertThat(schedule.windSpeed()).isCloseTo(Beaufort.windSpeed(3), withinPercentage(40));
        ocean.setForce(10);
        ocean.setTime(5);
        assertThat(schedule.update()).isNotEmpty();
        assertThat(schedule.windSpeed()).isCloseTo(Beaufort.windSpeed(10), withinPercentage(40));
        for (double time : new double[] {3600, 2}) {
            ocean.setTime(time);
            assertThat(schedule.update()).isEmpty();
        }
    }

    @Test
    void theListenerHearsTheZoneThatItIsIn() {
        Zone shelter =
                Zone.FORM.defaults().with(Zone.POSITION, new Pair(5000, 0)).with(Zone.LEVEL, -20.0);
        Ocean ocean = Ocean.of(TestPresets.withWind(TestPresets.at(9), Wind.ZONES, List.of(shelter)));
        EmitterSchedule schedule = ocean.createEmitterSchedule();
        double outside = schedule.windRms();
        schedule.setListener(new Vector3d(5000, 2, 0));
        ocean.setTime(5);
        schedule.update();
        assertThat(schedule.windRms()).isLessThan(outside - 10);
    }
}
