package spindrift.renderer.preview;

import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import spindrift.presets.Preset;
import spindrift.preview.Quality;
import spindrift.renderer.assets.SceneAssets;
import spindrift.renderer.frame.FrameSettings;
import spindrift.renderer.gl.NoGlException;
import spindrift.renderer.noise.NoiseTextures;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.sound.SoundBlock;
import spindrift.simulation.threads.LatestValueQueue;
import spindrift.simulation.threads.Threads;
import spindrift.simulation.world.World;

/**
 * Renders on its own thread. During playback or a drag it uses the highest resolution that time allows. On a paused sea
 * it refines the picture and then sleeps.
 */
public final class PreviewThread implements AutoCloseable {
    private static final double MIN_FRAME_SECONDS = 1.0 / 60;

    /** Refining starts once no request has come for this long. */
    private static final double SECONDS_BEFORE_REFINING = 0.15;

    private static final double MAX_ASSET_WAIT_SECONDS = 0.12;

    /** A preview that fails sooner than this after its start would fail again on the same request. */
    private static final double MIN_RUN_SECONDS = 10;

    /** Called on the preview's threads. */
    public interface Listener {
        /** Delivers a picture. It stays unchanged, and no other is delivered, until {@code release} is run. */
        void onFrame(ArgbImage picture, FrameInfo frame, Runnable release);

        /** Delivers the sound of one step of the world. It must not block. */
        void onSound(SoundBlock block);

        /** Reports that rendering is not possible, with a message for the user. */
        void onUnavailable(String message);

        /** Reports an error. The preview restarts at once or, if it has just restarted, at the next request. */
        void onRestart(String message);
    }

    private final Preset expected;
    private final Listener listener;
    private final LatestValueQueue<FrameRequest> requests = new LatestValueQueue<>();
    private final FrameDelivery delivery;
    private final DynamicResolution resolution = new DynamicResolution();
    private final Thread thread = Threads.daemon("preview", this::run);

    private @Nullable FrameRequest latest;
    private double lastUpdateTime;

    private PreviewThread(Preset expected, Listener listener) {
        this.expected = expected;
        this.listener = listener;
        delivery = new FrameDelivery(listener);
    }

    /** {@code expected} is the preset that the first request is likely to have. */
    public static PreviewThread start(Preset expected, Listener listener) {
        PreviewThread preview = new PreviewThread(expected, listener);
        preview.thread.start();
        return preview;
    }

    /** Starts to compute what all worlds share, such as the built-in sounds, for a preview that will start soon. */
    public static void preload() {
        Threads.daemon("preloading", () -> {
                    NoiseTextures.startGenerating();
                    Preset preset = Preset.defaults();
                    var unused =
                            World.unsimulated(preset, SceneAssets.of(preset).world(), Quality.NORMAL, 0);
                })
                .start();
    }

    /** Requests a picture, replacing any earlier request. It never blocks. */
    public void post(FrameRequest request) {
        requests.post(request);
    }

    @Override
    public void close() {
        Threads.stop(thread);
        delivery.close();
    }

    private void run() {
        try {
            while (!Thread.interrupted()) {
                double started = now();
                try (PreviewRenderer previewRenderer = new PreviewRenderer(listener::onSound)) {
                    renderLoop(previewRenderer, latest == null ? firstRequest(previewRenderer) : latest);
                } catch (RuntimeException | Error e) {
                    Threads.report(e);
                    listener.onRestart(
                            "The preview failed, and was started again. Your preset is untouched. (" + e + ")");
                    latest = now() - started < MIN_RUN_SECONDS
                            ? requests.take()
                            : requests.poll(0).orElse(latest);
                }
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        } catch (NoGlException e) {
            listener.onUnavailable(String.valueOf(e.getMessage()));
        }
    }

    /** Waits for the first request, and warms up while the window opens. */
    private FrameRequest firstRequest(PreviewRenderer previewRenderer) throws InterruptedException {
        if (requests.isEmpty()) {
            previewRenderer.warmUp(expected);
        }
        FrameRequest first = requests.take();
        previewRenderer.keepWarmUpFor(first);
        return first;
    }

    private void renderLoop(PreviewRenderer previewRenderer, FrameRequest first) throws InterruptedException {
        FrameRequest request = first;
        lastUpdateTime = now();
        Optional<World> nextWorld = Optional.empty();
        while (!Thread.currentThread().isInterrupted()) {
            latest = request;
            if (!request.isVisible()) {
                nextWorld = Optional.empty();
                request = requests.take();
                continue;
            }
            double start = now();
            boolean playing = request.playback().playing();
            Quality quality = request.quality().orElse(resolution.quality(playing));
            World world = nextWorld.isPresent() ? nextWorld.get() : updateWorld(previewRenderer, request, quality);
            double scale = resolution.scale();
            FrameSettings settings = request.frameSettings(scale);
            previewRenderer.draw(world, request, settings);
            Function<FrameStatistics, FrameInfo> frame = FrameInfo.of(request, world, false);
            // The next step is simulated while the driver draws this one. An edit that comes meanwhile takes another.
            nextWorld = playing && !request.timed()
                    ? Optional.of(updateWorld(previewRenderer, request, quality))
                    : Optional.empty();
            double waited = delivery.deliver(
                    previewRenderer, request, settings, () -> frame.apply(previewRenderer.statistics(world, scale)));
            resolution.record(now() - start - waited, request.width() * request.height());
            if (playing) {
                TimeUnit.MICROSECONDS.sleep((long) (1e6 * (start + MIN_FRAME_SECONDS - now())));
                Optional<FrameRequest> next = requests.poll(0);
                if (next.isPresent()) {
                    nextWorld = Optional.empty();
                    request = awaitAssets(request, next.get());
                }
            } else {
                request = awaitAssets(request, refineStill(previewRenderer, world, request));
            }
        }
    }

    /**
     * An edit of the coast shows only once its assets are loaded. A short wait leaves the cores to that, instead of
     * drawing a frame without it.
     */
    private FrameRequest awaitAssets(FrameRequest drawn, FrameRequest next) throws InterruptedException {
        boolean needsLoading = !SceneAssets.Request.of(next.preset()).equals(SceneAssets.Request.of(drawn.preset()));
        double end = now() + MAX_ASSET_WAIT_SECONDS;
        FrameRequest newest = next;
        while (needsLoading && newest.assets().request().equals(drawn.assets().request()) && now() < end) {
            newest = requests.poll(end - now()).orElse(newest);
        }
        return newest;
    }

    private World updateWorld(PreviewRenderer previewRenderer, FrameRequest request, Quality quality) {
        double before = lastUpdateTime;
        lastUpdateTime = now();
        return previewRenderer.update(request, quality, lastUpdateTime - before);
    }

    /** Adds samples to a still picture for as long as nothing changes, and returns the next request. */
    private FrameRequest refineStill(PreviewRenderer previewRenderer, World world, FrameRequest request)
            throws InterruptedException {
        int samples = world.quality().stillSamples();
        for (int sample = 0; sample < samples; sample++) {
            Optional<FrameRequest> next = requests.poll(sample == 0 ? SECONDS_BEFORE_REFINING : 0);
            if (next.isPresent()) {
                return next.get();
            }
            FrameSettings settings = request.frameSettings(1).asSample(sample, samples);
            previewRenderer.draw(world, request, settings);
            Function<FrameStatistics, FrameInfo> frame = FrameInfo.of(request, world, sample == samples - 1);
            delivery.deliver(
                    previewRenderer, request, settings, () -> frame.apply(previewRenderer.statistics(world, 1)));
        }
        return requests.take();
    }

    private static double now() {
        return System.nanoTime() / 1e9;
    }
}
