package spindrift.preview.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.preview.Quality;
import spindrift.preview.Seas;
import spindrift.preview.world.World;

class OceanTest {
    @Test
    void theManualsExampleCompilesAndRunsWithNoNativeLibrary(@TempDir Path folder) throws Exception {
        Matcher example = Pattern.compile("(?s)```java\\R(.*?)```.*?```text\\R(.*?)```")
                .matcher(Files.readString(Path.of("../docs/engines/java.md")));
        assertThat(example.find()).isTrue();
        Path source = Files.writeString(folder.resolve("Buoy.java"), example.group(1));
        String classPath = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> !entry.contains("lwjgl"))
                .collect(Collectors.joining(File.pathSeparator));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(java, "-cp", classPath, source.toString())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .isEqualToNormalizingNewlines(example.group(2));
        assertThat(process.waitFor()).isZero();
    }

    @Test
    void itsWaterIsThatOfTheWorldWhateverCameBefore() {
        Ocean ocean = Ocean.of(Seas.at(3));
        double calm = ocean.height(12, -40);
        ocean.setForce(9);
        ocean.setTime(31.5);
        assertThat(ocean.height(12, -40))
                .isEqualTo(new World(Seas.empty(9), Quality.NORMAL, 31.5)
                        .surface()
                        .waves()
                        .height(12, -40))
                .isNotEqualTo(calm);
        assertThatThrownBy(() -> ocean.setForce(13)).isInstanceOf(IllegalArgumentException.class);
    }
}
