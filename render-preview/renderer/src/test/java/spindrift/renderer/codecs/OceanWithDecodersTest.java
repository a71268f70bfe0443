package spindrift.renderer.codecs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.preview.api.Ocean;
import spindrift.simulation.TestImages;
import spindrift.simulation.TestPresets;

/** A game that depends on {@code spindrift:render-preview} has the native decoders on its class path. */
class OceanWithDecodersTest {
    @Test
    void theJavaApiReadsAnExrHeightmap(@TempDir Path folder) throws IOException {
        Path plateau = TestImages.exr(folder.resolve("plateau.exr"), 8, 8, 0, (x, y) -> 1);

        Ocean ocean = Ocean.of(TestPresets.withCoast(TestPresets.empty(8), plateau, 1000, -10, 10));

        assertThat(ocean.warnings()).isEmpty();
        assertThat(ocean.height(0, 0)).isZero();
        assertThat(ocean.height(5000, 0)).isNotZero();
    }
}
