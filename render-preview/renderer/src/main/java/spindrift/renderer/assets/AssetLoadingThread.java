package spindrift.renderer.assets;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import spindrift.simulation.threads.LatestValueQueue;
import spindrift.simulation.threads.Threads;

/** Loads the newest preset's assets on its own thread, while the preview continues with the previous ones. */
public final class AssetLoadingThread implements AutoCloseable {
    /** How often the files are checked for changes. */
    private static final double POLL_SECONDS = 1;

    private final LatestValueQueue<SceneAssets.Request> requests = new LatestValueQueue<>();
    private final Consumer<SceneAssets> listener;
    private final Thread thread =
            Threads.daemon("asset loading", () -> Threads.repeatUntilInterrupted(this::loadLatest));
    private final SceneAssetLoader loader = new SceneAssetLoader();
    private SceneAssets.@Nullable Request request;
    private @Nullable SceneAssets delivered;

    private AssetLoadingThread(Consumer<SceneAssets> listener) {
        this.listener = listener;
    }

    /** The listener is called on the new thread. */
    public static AssetLoadingThread start(Consumer<SceneAssets> listener) {
        AssetLoadingThread assets = new AssetLoadingThread(listener);

        assets.thread.start();
        return assets;
    }

    /** Requests assets, replacing any request that has not started. It never blocks. */
    public void post(SceneAssets.Request request) {
        requests.post(request);
    }

    @Override
    public void close() {
        thread.interrupt();
    }

    private void loadLatest() throws InterruptedException {
        request =
                request == null ? requests.take() : requests.poll(POLL_SECONDS).orElse(request);
        SceneAssets assets = loader.load(request);
        if (!assets.equals(delivered)) {
            listener.accept(assets);
            delivered = assets;
        }
    }
}
