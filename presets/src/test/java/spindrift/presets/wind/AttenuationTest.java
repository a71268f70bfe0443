package spindrift.presets.wind;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import spindrift.presets.curve.Curve;

class AttenuationTest {
    @Test
    void aCurveThatFadesOutStaysInaudibleAndKeepsItsNearerKeys() {
        Curve curve = Attenuation.FORM.defaults().silentFrom(150).curve();

        assertThat(curve.at(80)).isEqualTo(-12);
        assertThat(curve.at(150)).isEqualTo(-60);
        assertThat(curve.at(1000)).isEqualTo(-60);
    }
}
