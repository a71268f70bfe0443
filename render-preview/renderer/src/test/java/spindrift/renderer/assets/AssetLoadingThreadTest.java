package spindrift.renderer.assets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import spindrift.presets.Preset;
import spindrift.simulation.threads.ReportedErrors;

class AssetLoadingThreadTest {
    @RegisterExtension
    final ReportedErrors errors = new ReportedErrors();

    @Test
    void anExceptionIsReportedAndTheNextRequestIsLoaded() throws InterruptedException {
        SceneAssets.Request valid = SceneAssets.Request.of(Preset.defaults());
        // There are only three built-in foam maps, so the loader throws at the fourth.
        SceneAssets.Request faulty =
                new SceneAssets.Request(valid.world(), List.of("missing.png", "", "", ""), "", List.of());
        BlockingQueue<SceneAssets> loaded = new LinkedBlockingQueue<>();

        try (AssetLoadingThread thread = AssetLoadingThread.start(loaded::add)) {
            thread.post(faulty);
            assertThat(errors.next()).isInstanceOf(IndexOutOfBoundsException.class);
            thread.post(valid);
            assertThat(loaded.poll(20, TimeUnit.SECONDS))
                    .extracting(SceneAssets::request)
                    .isEqualTo(valid);
        }
    }
}
