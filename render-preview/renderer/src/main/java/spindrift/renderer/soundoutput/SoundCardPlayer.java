package spindrift.renderer.soundoutput;

import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import spindrift.simulation.io.sound.SoundClip;
import spindrift.simulation.sound.SoundBlock;
import spindrift.simulation.sound.SoundSystem;
import spindrift.simulation.threads.Threads;

/** Plays blocks on the sound card as they come, on a thread of its own. The card is opened when it is first needed. */
public final class SoundCardPlayer implements AutoCloseable {
    /** Blocks arrive in bursts, so this many are buffered before playback starts. */
    private static final int PREBUFFER_BLOCKS = 6;

    private static final int MAX_QUEUED_BLOCKS = 16;

    private final BlockingQueue<Consumer<Output>> work = new ArrayBlockingQueue<>(4 * MAX_QUEUED_BLOCKS);
    private final Thread thread = Threads.daemon("sound output", this::run);
    private final DeviceOpener opener;
    private final Consumer<String> onFailure;

    @FunctionalInterface
    interface DeviceOpener {
        OpenAlDevice open() throws NoSoundException;
    }

    private SoundCardPlayer(DeviceOpener opener, Consumer<String> onFailure) {
        this.opener = opener;
        this.onFailure = onFailure;
    }

    /** Starts the thread. {@code onFailure} is called on it, with a message for the user. */
    public static SoundCardPlayer start(Consumer<String> onFailure) {
        return start(OpenAlDevice::soundCard, onFailure);
    }

    static SoundCardPlayer start(DeviceOpener opener, Consumer<String> onFailure) {
        SoundCardPlayer player = new SoundCardPlayer(opener, onFailure);
        player.thread.start();
        return player;
    }

    /** Queues a block without blocking. The block is dropped if the queue is full. */
    public void play(SoundBlock block) {
        work.offer(output -> output.play(block));
    }

    /** Plays one clip. It is fetched on the sound thread, because it may have to be synthesized. */
    public void audition(Supplier<SoundClip> clip, double gain) {
        work.offer(output -> output.voices.audition(clip.get(), gain));
    }

    /** Names the sound card that would play. */
    public static String describeCard() throws NoSoundException {
        try (OpenAlDevice card = OpenAlDevice.soundCard()) {
            return card.describe();
        }
    }

    private void run() {
        try {
            Consumer<Output> first = work.take();
            try (Output output = new Output(opener.open())) {
                Threads.runReportingErrors(() -> first.accept(output));
                Threads.repeatUntilInterrupted(() -> playNext(output));
            }
        } catch (NoSoundException e) {
            onFailure.accept(String.valueOf(e.getMessage()));
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    private void playNext(Output output) throws InterruptedException {
        Consumer<Output> next = output.isPlaying() ? work.poll(10, TimeUnit.MILLISECONDS) : work.take();
        if (next != null && output.reconnectIfNeeded()) {
            next.accept(output);
        }
        output.fadeOutBeforeUnderrun();
    }

    @Override
    public void close() {
        Threads.stop(thread);
    }

    /** The newest block is held back, so that there is always one to fade out with when the sea pauses or stalls. */
    private static final class Output implements AutoCloseable {
        private final OpenAlDevice device;
        private final StreamingSource stream = new StreamingSource();
        private final PositionalSources voices = new PositionalSources();
        private Optional<SoundBlock> heldBlock = Optional.empty();
        private float gain;
        private int blocksUntilRetry;

        Output(OpenAlDevice device) {
            this.device = device;
        }

        @Override
        public void close() {
            device.close();
        }

        /** Returns whether there is a card to play on. */
        boolean reconnectIfNeeded() {
            if (device.isConnected()) {
                return true;
            }
            if (blocksUntilRetry-- > 0) {
                return false;
            }
            gain = 0;
            boolean reopened = device.reopen();
            blocksUntilRetry = reopened ? 0 : SoundSystem.STEPS_PER_SECOND;
            return reopened;
        }

        void play(SoundBlock block) {
            voices.update(block);
            // When the card falls behind, one block fades out, and the next are dropped until it has caught up.
            float targetGain = stream.queuedCount() < (gain > 0 ? MAX_QUEUED_BLOCKS : MAX_QUEUED_BLOCKS / 2) ? 1 : 0;
            if (heldBlock.isPresent() && gain + targetGain > 0) {
                feed(targetGain, PREBUFFER_BLOCKS);
            }
            heldBlock = Optional.of(block);
        }

        boolean isPlaying() {
            return heldBlock.isPresent() && gain > 0 && stream.isPlaying();
        }

        void fadeOutBeforeUnderrun() {
            if (isPlaying() && stream.queuedCount() <= 1) {
                feed(0, 1);
                heldBlock = Optional.empty();
            }
        }

        private void feed(float to, int prebuffer) {
            stream.queue(heldBlock.orElseThrow().ambientSamples(), gain, to, prebuffer);
            gain = to;
        }
    }
}
