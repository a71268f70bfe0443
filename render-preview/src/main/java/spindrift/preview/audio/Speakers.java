package spindrift.preview.audio;

import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import spindrift.preview.Threads;
import spindrift.preview.sound.Clip;
import spindrift.preview.wind.Block;

/** Plays blocks on the sound card as they come, on a thread of its own. The card is opened when it is first needed. */
public final class Speakers implements AutoCloseable {
    /** Blocks come a frame's worth at a time, so this many are gathered before they play; with more, some are dropped. */
    private static final int LEAD = 6;

    private static final int LONGEST_QUEUE = 16;

    private final BlockingQueue<Consumer<Output>> work = new ArrayBlockingQueue<>(4 * LONGEST_QUEUE);
    private final Thread thread = Threads.daemon("sound", this::run);
    private final Consumer<String> onFailure;

    private Speakers(Consumer<String> onFailure) {
        this.onFailure = onFailure;
    }

    /** {@code onFailure} is called on the new thread, with words fit to show. */
    public static Speakers start(Consumer<String> onFailure) {
        Speakers speakers = new Speakers(onFailure);

        speakers.thread.start();
        return speakers;
    }

    /** It never waits: a block for which there is no room is not heard. */
    public void play(Block block) {
        work.offer(output -> output.play(block));
    }

    /** Plays a sound by itself. It is fetched on the sound's thread, since it may have to be made. */
    public void audition(Supplier<Clip> clip, double gain) {
        work.offer(output -> output.voices.audition(clip.get(), gain));
    }

    /** Names the sound card that would play. */
    public static String describeCard() throws NoSoundException {
        try (Device card = Device.soundCard()) {
            return card.describe();
        }
    }

    private void run() {
        try {
            Consumer<Output> next = work.take();
            try (Output output = new Output(Device.soundCard())) {
                while (!Thread.interrupted()) {
                    if (next != null) {
                        next.accept(output);
                    }
                    output.fadeIfRunningDry();
                    next = output.isSounding() ? work.poll(10, TimeUnit.MILLISECONDS) : work.take();
                }
            }
        } catch (NoSoundException e) {
            onFailure.accept(String.valueOf(e.getMessage()));
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        Threads.stop(thread);
    }

    /** The newest block is held back, so that there is always one to fade out with when the sea pauses or stalls. */
    private static final class Output implements AutoCloseable {
        private final Device device;
        private final BusStream stream = new BusStream();
        private final Voices voices = new Voices();
        private Optional<Block> held = Optional.empty();
        private float gain;

        Output(Device device) {
            this.device = device;
        }

        @Override
        public void close() {
            device.close();
        }

        void play(Block block) {
            voices.follow(block);
            // When the card falls behind, one block fades out, and the next are dropped until it has caught up.
            float wanted = stream.waiting() < (gain > 0 ? LONGEST_QUEUE : LONGEST_QUEUE / 2) ? 1 : 0;
            if (held.isPresent() && gain + wanted > 0) {
                feed(wanted, LEAD);
            }
            held = Optional.of(block);
        }

        boolean isSounding() {
            return held.isPresent() && gain > 0 && stream.isPlaying();
        }

        void fadeIfRunningDry() {
            if (isSounding() && stream.waiting() <= 1) {
                feed(0, 1);
                held = Optional.empty();
            }
        }

        private void feed(float to, int lead) {
            stream.feed(held.orElseThrow().bus(), gain, to, lead);
            gain = to;
        }
    }
}
