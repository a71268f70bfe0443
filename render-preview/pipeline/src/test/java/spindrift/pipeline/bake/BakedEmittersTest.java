package spindrift.pipeline.bake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.pipeline.bake.manifest.Manifest;
import spindrift.pipeline.csv.EmitterCsv;
import spindrift.presets.form.Pair;
import spindrift.presets.wind.BuiltInSound;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Wind;
import spindrift.simulation.TestPresets;
import spindrift.simulation.io.sound.SoundRole;
import spindrift.simulation.io.sound.WavEncoder;
import spindrift.simulation.sound.SoundBank;

class BakedEmittersTest {
    @Test
    void aBakeHasEachEmittersSettingsAndSounds(@TempDir Path folder) throws Exception {
        float[] samples = {0, 0.5f, -0.25f, 0};
        Path first = Files.write(folder.resolve("Rope, old.WAV"), WavEncoder.mono(samples));
        Path second = Files.write(folder.resolve("rope old.wav"), WavEncoder.mono(new float[4]));
        Emitter ropes = Emitter.FORM
                .defaults()
                .with(Emitter.NAME, "Ropes, aft")
                .with(Emitter.ACTIVE, new Pair(-10, -33))
                .with(Emitter.VOLUME, -4.5)
                .with(Emitter.POSITION, new Pair(1, 9))
                .with(Emitter.SOUNDS, List.of(first.toString(), second.toString()));
        Emitter bell = Emitter.FORM.defaults().with(Emitter.BUILT_IN, BuiltInSound.BELL);
        Path bake = folder.resolve("bake");
        TestBakes.write(
                TestPresets.withWind(TestPresets.at(0), Wind.EMITTERS, List.of(ropes, bell)), TestBakes.SMALL, bake);

        List<String> rows = Files.readAllLines(bake.resolve("emitter-settings.csv"));
        assertThat(rows).hasSize(3);
        assertThat(rows.get(1))
                .isEqualTo(
                        "\"Ropes, aft\",1,interval,-33,-10,-4.5,0.6,lead-ship,,1,4,9,none,12,12,sounds/rope-old.wav sounds/rope-old-2.wav,30,0,0,0,0,,creak");
        assertThat(SoundRole.EMITTER
                        .read(bake.resolve("sounds/rope-old.wav").toString())
                        .left())
                .containsExactly(samples, within(1e-6f));
        assertThat(List.of(rows.get(2).split(","))
                        .get(List.of(rows.get(0).split(",")).indexOf("sounds"))
                        .split(" "))
                .hasSameSizeAs(SoundBank.pool(BuiltInSound.BELL))
                .allSatisfy(file -> assertThat(bake.resolve(file)).isNotEmptyFile());
        assertThat(Manifest.open(bake.resolve(Manifest.FILE)).files()).contains("sounds/rope-old-2.wav");
        assertThat(EmitterCsv.open(bake.resolve("emitters.csv"))).hasSize(2);
    }
}
