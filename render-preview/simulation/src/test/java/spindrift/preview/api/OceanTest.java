package spindrift.preview.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.presets.file.PresetFiles;
import spindrift.presets.sky.WeatherKey;
import spindrift.presets.water.Water;
import spindrift.preview.Quality;
import spindrift.simulation.TestImages;
import spindrift.simulation.TestPresets;
import spindrift.simulation.world.World;

class OceanTest {
    @Test
    void theManualsExampleCompilesAndRunsWithNoNativeLibrary(@TempDir Path folder) throws Exception {
        Matcher example = Pattern.compile("(?s)```java\\R(.*?)```.*?```text\\R(.*?)```")
                .matcher(Files.readString(Path.of("../../docs/engines/java.md")));
        assertThat(example.find()).isTrue();
        assertThat(runWithoutLwjgl(Files.writeString(folder.resolve("Game.java"), example.group(1))))
                .isEqualToNormalizingNewlines(example.group(2));
    }

    @Test
    void aRawHeightmapNeedsNoNativeLibrary(@TempDir Path folder) throws Exception {
        byte[] allWhite = new byte[2 * 16 * 16];
        Arrays.fill(allWhite, (byte) 0xff);
        Path heightmap = Files.write(folder.resolve("plateau.r16"), allWhite);
        Path preset = folder.resolve("plateau.json");
        PresetFiles.save(TestPresets.withCoast(TestPresets.empty(8), heightmap, 1000, -10, 10), preset);
        Path program = Files.writeString(folder.resolve("Plateau.java"), """
                import spindrift.presets.file.PresetFiles;
                import spindrift.preview.api.Ocean;

                public class Plateau {
                    public static void main(String[] arguments) throws Exception {
                        Ocean ocean = Ocean.of(PresetFiles.find(arguments[0]).preset());
                        System.out.print(ocean.warnings() + " " + ocean.height(0, 0));
                    }
                }
                """);
        assertThat(runWithoutLwjgl(program, preset.toString())).isEqualTo("[] 0.0");
    }

    /** Runs a source file in a JVM of its own, and returns what it prints. */
    private static String runWithoutLwjgl(Path source, String... arguments) throws Exception {
        String classPath = System.getProperty("java.class.path");
        assertThat(classPath).doesNotContain("lwjgl");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(List.of(java, "-cp", classPath, source.toString()));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    @Test
    void itsWaterIsThatOfTheWorldWhateverCameBefore() {
        Ocean ocean = Ocean.of(TestPresets.at(3));
        double calm = ocean.height(12, -40);
        ocean.setForce(9);
        ocean.setTime(31.5);
        assertThat(ocean.height(12, -40))
                .isEqualTo(new World(TestPresets.empty(9), Quality.NORMAL, 31.5)
                        .surface()
                        .waves()
                        .height(12, -40))
                .isNotEqualTo(calm);
        assertThatThrownBy(() -> ocean.setForce(13)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void anExrHeightmapSaysWhichJarItNeeds(@TempDir Path folder) throws IOException {
        Path heightmap = TestImages.exr(folder.resolve("bay.exr"), 8, 8, 0, (x, y) -> 1);
        assertThat(Ocean.of(TestPresets.withCoast(TestPresets.empty(3), heightmap, 1000, -10, 10))
                        .warnings())
                .singleElement()
                .asString()
                .contains("bay.exr", "spindrift:render-preview");
    }

    @Test
    void theLookHasTheKeyedValuesAtTheForce() {
        Ocean ocean = Ocean.of(TestPresets.fromJson("""
                'ramps': {'tint': {'stops': [{'at': 0, 'color': '#ff0000'}, {'at': 1, 'color': '#0000ff'}]},
                          'foam': {'stops': [{'at': 0, 'color': '#000000'}, {'at': 1, 'color': '#00ff00'}]}},
                'tracks': {
                'ramps.opacity': [{'force': 0, 'value': {'stops': [{'at': 0, 'value': 0}]}}, {'force': 12, 'value': {'stops': [{'at': 0, 'value': 1}]}}],
                'water.glow': [{'force': 2, 'value': 0.2}, {'force': 10, 'value': 1.5}]}"""));
        ocean.setForce(6);
        Look look = ocean.look();
        ocean.setForce(12);
        assertThat(look.water().get(Water.GLOW)).isCloseTo(0.85, within(1e-6));
        assertThat(look.weather().get(WeatherKey.RAIN))
                .isLessThan(ocean.look().weather().get(WeatherKey.RAIN));
        FloatBuffer texels = FloatBuffer.allocate(16);
        look.copyTintRampTo(texels, 2);
        look.copyFoamRampTo(texels, 2);
        assertThat(texels.array())
                .containsExactly(new float[] {1, 0, 0, 0.5f, 0, 0, 1, 0.5f, 0, 0, 0, 1, 0, 1, 0, 1}, within(0.004f));
    }
}
