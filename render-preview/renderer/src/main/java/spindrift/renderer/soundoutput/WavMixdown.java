package spindrift.renderer.soundoutput;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.OptionalDouble;
import java.util.function.DoubleConsumer;
import spindrift.presets.Preset;
import spindrift.presets.io.AtomicFile;
import spindrift.simulation.assets.WorldAssets;
import spindrift.simulation.io.sound.WavEncoder;
import spindrift.simulation.sound.SoundBlock;
import spindrift.simulation.sound.SoundSystem;
import spindrift.simulation.trial.SoundRehearsal;

/** Renders blocks through OpenAL Soft's loopback device into a 24-bit stereo WAV file, which is written atomically. */
public final class WavMixdown implements AutoCloseable {
    /** A WAV file counts its bytes in 32 bits. */
    public static final double MAX_SECONDS = 7200;

    private final OpenAlDevice device;
    private final StreamingSource stream;
    private final PositionalSources voices = new PositionalSources();
    private final float[] samples = new float[2 * SoundSystem.FRAMES_PER_STEP];
    private final OutputStream out;
    private final long blocks;
    private long blocksQueued;

    /** Records a preset's sound to a file, and reports the fraction done to {@code progress}. */
    public static SoundRehearsal record(
            Preset preset, WorldAssets assets, double seconds, OptionalDouble rms, Path file, DoubleConsumer progress)
            throws NoSoundException, IOException, InterruptedException {
        try (AtomicFile output = AtomicFile.open(file);
                WavMixdown mix = new WavMixdown(output.stream(), Math.round(seconds * SoundSystem.STEPS_PER_SECOND))) {
            SoundRehearsal rehearsal = SoundRehearsal.run(preset, assets, seconds, rms, sound -> {
                mix.add(sound.currentBlock());
                progress.accept(mix.blocksQueued / (double) mix.blocks);
            });
            output.commit();
            return rehearsal;
        }
    }

    /** Starts a file that holds a number of blocks. Any more than those are ignored. */
    public WavMixdown(OutputStream out, long blocks) throws NoSoundException, IOException {
        this.out = out;
        this.blocks = blocks;
        out.write(WavEncoder.header(2, blocks * samples.length));
        device = OpenAlDevice.loopback();
        stream = new StreamingSource();
    }

    /** The stream is kept one block ahead of the mix, or the source would underrun and click. */
    public void add(SoundBlock block) throws IOException {
        if (blocksQueued == blocks) {
            return;
        }
        stream.queue(block.ambientSamples(), blocksQueued == 0 ? 0 : 1, 1, 1);
        if (blocksQueued++ > 0) {
            render(false);
        }
        voices.update(block);
        if (blocksQueued == blocks) {
            render(true);
        }
    }

    private void render(boolean last) throws IOException {
        device.render(samples);
        if (last) {
            for (int i = 0; i < samples.length; i++) {
                samples[i] *= 1 - (float) i / samples.length;
            }
        }
        out.write(WavEncoder.data(samples));
    }

    @Override
    public void close() {
        device.close();
    }
}
