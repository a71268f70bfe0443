package spindrift.renderer.frame;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.presets.Preset;
import spindrift.preview.Quality;
import spindrift.renderer.camera.CameraMode;
import spindrift.renderer.camera.CameraPose;
import spindrift.simulation.world.World;

class FrameSettingsTest {
    private static final FrameSettings FULL = FrameSettings.plain(CameraMode.ORBIT.camera(), 960, 540);

    @ParameterizedTest
    @CsvSource({"0.5, 320, 405", "0.75, 540, 540", "1, 960, 540", "2, 1920, 1080"})
    void aSmallerFrameGivesUpColumnsBeforeRows(double scale, int width, int height) {
        FrameSettings scaled = FULL.scaled(scale);

        assertThat(List.of(scaled.width(), scaled.height())).containsExactly(width, height);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.25, 0.5, 0.8125, 2})
    void aScaledFrameShowsTheSameView(double scale) {
        CameraPose pose = CameraPose.of(
                FULL.camera(), new World(Preset.defaults().with(Preset.SHIPS, List.of()), Quality.DRAFT, 0));

        Vector3d corner = new Projection(pose, FULL.scaled(scale)).ray(1, 1);

        assertThat(corner.distance(new Projection(pose, FULL).ray(1, 1))).isLessThan(1e-9);
    }
}
