package spindrift.renderer.preview;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.preview.Quality;

class DynamicResolutionTest {
    /** Returns the scale that it settles on when a full-size frame takes the given seconds. */
    private static double settledScale(double fullFrameSeconds, int pixels) {
        DynamicResolution resolution = new DynamicResolution();
        for (int frame = 0; frame < 100; frame++) {
            resolution.record(fullFrameSeconds * resolution.scale() * resolution.scale(), pixels);
        }
        return resolution.scale();
    }

    @ParameterizedTest
    @CsvSource({"0.001, 2, 2", "0.02, 1, 1", "0.05, 0.65, 0.8", "1, 0.4375, 0.4375"})
    void theScaleFollowsTheCostOfAFrame(double seconds, double min, double max) {
        assertThat(settledScale(seconds, 960 * 540)).isBetween(min, max);
    }

    @Test
    void aVeryLargeViewportMayScaleFurther() {
        assertThat(settledScale(1, 1920 * 1080)).isEqualTo(0.25);
    }

    @Test
    void oneSlowFrameChangesNothing() {
        DynamicResolution resolution = new DynamicResolution();
        for (int frame = 0; frame < 50; frame++) {
            resolution.record(frame == 49 ? 1 : 0.02 * resolution.scale() * resolution.scale(), 960 * 540);
        }
        assertThat(resolution.scale()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"0.3, DRAFT", "0.025, NORMAL", "0.002, HIGH"})
    void theQualityFollowsWhatAFullSizeFrameCostsAndAPausedPictureIsNeverADraft(double seconds, Quality expected) {
        DynamicResolution resolution = new DynamicResolution();
        for (int frame = 0; frame < 100; frame++) {
            resolution.record(seconds * resolution.scale() * resolution.scale(), 960 * 540);
        }
        assertThat(resolution.quality(true)).isEqualTo(expected);
        assertThat(resolution.quality(false)).isNotEqualTo(Quality.DRAFT);
    }
}
