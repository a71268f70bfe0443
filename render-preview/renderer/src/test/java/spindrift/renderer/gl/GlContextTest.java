package spindrift.renderer.gl;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GlContextTest {
    @ParameterizedTest
    @CsvSource({
        "Intel(R) Iris(R) Xe Graphics, true",
        "Intel(R) Arc(TM) Graphics, true",
        "AMD Radeon(TM) Graphics, true",
        "AMD Radeon 780M Graphics, true",
        "Intel(R) Arc(TM) A770 Graphics, false",
        "AMD Radeon RX 6800M, false",
        "NVIDIA GeForce RTX 4060 Laptop GPU/PCIe/SSE2, false"
    })
    void integratedDevicesAreKnownByName(String renderer, boolean integrated) {
        assertThat(GlContext.isIntegrated(renderer)).isEqualTo(integrated);
    }
}
