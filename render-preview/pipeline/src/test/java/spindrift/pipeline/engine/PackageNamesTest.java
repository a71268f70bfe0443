package spindrift.pipeline.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackageNamesTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            Mer d'Iroise à midi ; Mer d-Iroise à midi
            ../../up            ; up
            a<b>c:d"e|f?g*h     ; a-b-c-d-e-f-g-h
            CON                 ; CON_
            lpt1.old            ; lpt1_.old
            console             ; console
            .hidden.            ; hidden
            ???                 ; ocean
            """)
    void aNameIsOneThatEverySystemAllows(String text, String name) {
        assertThat(PackageNames.safeName(text)).isEqualTo(name);
    }

    @Test
    void aLongNameFitsInAFileName() {
        String fileName = PackageNames.safeName("𠀀".repeat(300)) + "-100.spindrift";
        assertThat(fileName.getBytes(StandardCharsets.UTF_8)).hasSizeBetween(200, 255);
    }
}
