package spindrift.renderer.assets;

import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import spindrift.simulation.threads.LatestValueQueue;
import spindrift.simulation.threads.Threads;

/** Loads the newest preset's assets on its own thread, while the preview continues with the previous ones. */
public final class AssetLoadingThread implements AutoCloseable {
    /** How often the files are checked for changes. */
    private static final double POLL_SECONDS = 1;

    /** Coarse maps are refined once a drag has paused for this long. */
    private static final double REFINE_AFTER_SECONDS = 0.2;

    /** How often unfinished assets are delivered during slow work. */
    private static final long PROGRESS_NANOSECONDS = 60_000_000;

    private final LatestValueQueue<SceneAssets.Request> requests = new LatestValueQueue<>();
    private final Consumer<SceneAssets> listener;
    private final Thread thread =
            Threads.daemon("asset loading", () -> Threads.repeatUntilInterrupted(this::loadLatest));
    private final SceneAssetLoader loader = new SceneAssetLoader();
    private SceneAssets.@Nullable Request request;
    private @Nullable SceneAssets delivered;
    private long nextProgressTime;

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
        double wait = delivered != null && delivered.isCoarse() ? REFINE_AFTER_SECONDS : POLL_SECONDS;
        Optional<SceneAssets.Request> newer = request == null ? Optional.of(requests.take()) : requests.poll(wait);
        SceneAssets.Request latest = newer.orElseGet(() -> Objects.requireNonNull(request));
        request = latest;
        nextProgressTime = System.nanoTime();
        try {
            // The first picture waits for the full maps. After an edit, coarse ones come first.
            boolean quickly = newer.isPresent() && delivered != null;
            deliver(quickly ? loader.loadQuickly(latest, this::onProgress) : loader.load(latest, this::onProgress));
        } catch (CancellationException superseded) {
            // The next round takes the newer request.
        }
    }

    /** The first call for a request always delivers, so that slow work never holds back the rest of an edit. */
    private void onProgress(Supplier<SceneAssets> soFar) {
        if (System.nanoTime() - nextProgressTime >= 0) {
            deliver(soFar.get());
            nextProgressTime = System.nanoTime() + PROGRESS_NANOSECONDS;
        }
        if (!requests.isEmpty() || thread.isInterrupted()) {
            throw new CancellationException();
        }
    }

    private void deliver(SceneAssets assets) {
        if (!assets.equals(delivered)) {
            listener.accept(assets);
            delivered = assets;
        }
    }
}
