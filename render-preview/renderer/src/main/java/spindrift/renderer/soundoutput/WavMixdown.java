package spindrift.renderer.soundoutput;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.OptionalDouble;
import java.util.function.DoubleConsumer;
import spindrift.presets.Preset;
import spindrift.presets.io.AtomicFile;
import spindrift.simulation.assets.WorldAssets;
import spindrift.simulation.io.sound.SoundClip;
import spindrift.simulation.sound.SoundBlock;
import spindrift.simulation.sound.SoundSystem;
import spindrift.simulation.trial.SoundRehearsal;

/** Renders blocks through OpenAL Soft's loopback device into a 24-bit stereo WAV file, which is written atomically. */
public final class WavMixdown implements AutoCloseable {
    /** A WAV file counts its bytes in 32 bits. */
    public static final double MAX_SECONDS = 7200;

    private static final int HEADER_BYTES = 44;
    private static final int SAMPLE_BYTES = 3;
    private static final int FULL_SCALE = (1 << 23) - 1;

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

    private WavMixdown(OutputStream out, long blocks) throws NoSoundException, IOException {
        this.out = out;
        this.blocks = blocks;
        out.write(header((int) (blocks * samples.length * SAMPLE_BYTES)));
        device = OpenAlDevice.loopback();
        stream = new StreamingSource();
    }

    /** The stream is kept one block ahead of the mix, or the source would underrun and click. */
    private void add(SoundBlock block) throws IOException {
        stream.queue(block.windSamples(), blocksQueued == 0 ? 0 : 1, 1, 1);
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
        byte[] bytes = new byte[SAMPLE_BYTES * samples.length];
        for (int i = 0; i < samples.length; i++) {
            float fade = last ? 1 - (float) i / samples.length : 1;
            int sample = Math.round(FULL_SCALE * Math.max(-1, Math.min(1, fade * samples[i])));
            for (int part = 0; part < SAMPLE_BYTES; part++) {
                bytes[SAMPLE_BYTES * i + part] = (byte) (sample >> (8 * part));
            }
        }
        out.write(bytes);
    }

    private static byte[] header(int dataBytes) {
        byte[] bytes = new byte[HEADER_BYTES];
        ByteBuffer header = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        header.put(ascii("RIFF"))
                .putInt(HEADER_BYTES - 8 + dataBytes)
                .put(ascii("WAVEfmt "))
                .putInt(16);
        header.putShort((short) 1).putShort((short) 2).putInt(SoundClip.RATE).putInt(2 * SAMPLE_BYTES * SoundClip.RATE);
        header.putShort((short) (2 * SAMPLE_BYTES))
                .putShort((short) (8 * SAMPLE_BYTES))
                .put(ascii("data"))
                .putInt(dataBytes);
        return bytes;
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }

    @Override
    public void close() {
        device.close();
    }
}
