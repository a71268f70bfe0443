package spindrift.renderer.soundoutput;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import spindrift.simulation.threads.ReportedErrors;

class SoundCardPlayerTest {
    @RegisterExtension
    final ReportedErrors errors = new ReportedErrors();

    @Test
    void everyExceptionIsReportedAndThePlayerCarriesOn() throws InterruptedException {
        try (SoundCardPlayer player = SoundCardPlayer.start(OpenAlDevice::loopback, Assertions::fail)) {
            for (String sound : List.of("first", "second", "third")) {
                player.audition(
                        () -> {
                            throw new IllegalStateException(sound);
                        },
                        1);
                assertThat(errors.next()).hasMessage(sound);
            }
        }
    }
}
