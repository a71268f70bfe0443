package spindrift.simulation.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import spindrift.presets.wind.WindSound;

class LoudnessMeterTest {
    @Test
    void attackAndReleaseAreTimeConstants() {
        WindSound sound = WindSound.FORM.defaults().with(WindSound.ATTACK, 0.1).with(WindSound.RELEASE, 1.0);
        LoudnessMeter meter = new LoudnessMeter();
        meter.update(0, sound, 0.1);

        meter.update(1, sound, 0.1);
        double risen = meter.rms();
        assertThat(risen).isCloseTo(10 * Math.log10(1 - 1 / Math.E), within(1e-9));
        meter.update(0, sound, 1);
        assertThat(meter.rms() - risen).isCloseTo(-10 * Math.log10(Math.E), within(1e-9));
    }
}
