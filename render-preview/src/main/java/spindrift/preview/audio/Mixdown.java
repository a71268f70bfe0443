package spindrift.preview.audio;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.OptionalDouble;
import java.util.function.DoubleConsumer;
import spindrift.presets.Preset;
import spindrift.presets.disk.WholeFile;
import spindrift.preview.scenery.Scenery;
import spindrift.preview.sound.Clip;
import spindrift.preview.trial.Rehearsal;
import spindrift.preview.wind.Air;
import spindrift.preview.wind.Block;

/** Renders blocks through OpenAL Soft's loopback device into a 24-bit stereo WAV file, which appears only when whole. */
public final class Mixdown implements AutoCloseable {
    /** A WAV file counts its bytes in 32 bits. */
    public static final double LONGEST_SECONDS = 7200;

    private static final int HEADER_BYTES = 44;
    private static final int SAMPLE_BYTES = 3;
    private static final int FULL_SCALE = (1 << 23) - 1;

    private final Device device;
    private final BusStream stream;
    private final Voices voices = new Voices();
    private final float[] samples = new float[2 * Air.FRAMES_TO_A_STEP];
    private final OutputStream out;
    private final long blocks;
    private long fed;

    /** Rehearses a preset into a file, and tells {@code progress} the part that is done. */
    public static Rehearsal record(
            Preset preset, Scenery scenery, double seconds, OptionalDouble rms, Path file, DoubleConsumer progress)
            throws NoSoundException, IOException, InterruptedException {
        try (WholeFile whole = WholeFile.open(file);
                Mixdown mix = new Mixdown(whole.stream(), Math.round(seconds * Air.STEPS_TO_A_SECOND))) {
            Rehearsal rehearsal = Rehearsal.run(preset, scenery, seconds, rms, air -> {
                mix.add(air.block());
                progress.accept(mix.fed / (double) mix.blocks);
            });
            whole.finish();
            return rehearsal;
        }
    }

    private Mixdown(OutputStream out, long blocks) throws NoSoundException, IOException {
        this.out = out;
        this.blocks = blocks;
        out.write(header((int) (blocks * samples.length * SAMPLE_BYTES)));
        device = Device.loopback();
        stream = new BusStream();
    }

    /** The bus is kept a block ahead of what is rendered, or the source would run dry and click. */
    private void add(Block block) throws IOException {
        stream.feed(block.bus(), fed == 0 ? 0 : 1, 1, 1);
        if (fed++ > 0) {
            render(false);
        }
        voices.follow(block);
        if (fed == blocks) {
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
        header.putShort((short) 1).putShort((short) 2).putInt(Clip.RATE).putInt(2 * SAMPLE_BYTES * Clip.RATE);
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
