package spindrift.pipeline.csv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.presets.form.Pair;
import spindrift.presets.wind.Attenuation;
import spindrift.presets.wind.BuiltInSound;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Mount;
import spindrift.presets.wind.Trigger;

class EmitterSettingsCsvTest {
    private static final Emitter PLAIN = Emitter.FORM.defaults().with(Emitter.NAME, "=Buoy, north");

    @TempDir
    Path folder;

    private List<Emitter> importInto(List<Emitter> emitters, String csv) throws Exception {
        return EmitterCsv.importInto(emitters, Files.writeString(folder.resolve("settings.csv"), csv), 0);
    }

    @Test
    void everySettingComesBack() throws Exception {
        Emitter edited = PLAIN.with(Emitter.TRIGGER, Trigger.SURF)
                .with(Emitter.REACH, 55.0)
                .with(Emitter.PITCH, new Pair(2, 5))
                .with(Emitter.RANDOM_VOLUME, new Pair(-9, -3))
                .with(Emitter.ACTIVE, new Pair(-30, -10))
                .with(Emitter.ON, Mount.NAMED_SHIP)
                .with(Emitter.SHIP, "Tern; \"II\"")
                .with(Emitter.POSITION, new Pair(3, -4))
                .with(Emitter.BUILT_IN, BuiltInSound.BELL)
                .with(Emitter.ATTENUATION, Optional.of(Attenuation.FORM.defaults()));

        assertThat(importInto(List.of(PLAIN, PLAIN), EmitterSettingsCsv.write(List.of(PLAIN, edited))))
                .containsExactly(PLAIN, edited);
    }

    @Test
    void aSheetWithAFewColumnsChangesOnlyThose() throws Exception {
        List<Emitter> merged = importInto(
                List.of(PLAIN), "Our sounds\nEmitter;Trigger;VolumeDb;Attenuation\nHorn;Roll;-2,5;10m:0 200m:-40\n");

        assertThat(merged).hasSize(2).startsWith(PLAIN);
        assertThat(merged.get(1).get(Emitter.TRIGGER)).isEqualTo(Trigger.ROLL);
        assertThat(merged.get(1).get(Emitter.VOLUME)).isEqualTo(-2.5);
        assertThat(merged.get(1).get(Emitter.ATTENUATION).orElseThrow().curve().at(300))
                .isEqualTo(-40);
    }

    @Test
    void aBadCellIsNamed() {
        assertThatThrownBy(() -> importInto(List.of(), "emitter,trigger,reach\nHorn,thunder,5\n"))
                .hasMessageContainingAll("line 2", "thunder", "whitecap");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "abc", "1.5"})
    void aBadOccurrenceIsNamed(String cell) {
        assertThatThrownBy(() -> importInto(List.of(PLAIN), "emitter,occurrence,reach\nHorn," + cell + ",5\n"))
                .hasMessageContainingAll("line 2", '"' + cell + "\" for the occurrence");
    }
}
