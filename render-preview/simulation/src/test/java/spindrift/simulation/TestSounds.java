package spindrift.simulation;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.function.DoubleUnaryOperator;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** Writes sound files for tests, through the JDK. */
public final class TestSounds {
    private TestSounds() {}

    /** A mono 16-bit WAV of a function of time, which is called in order. */
    public static Path wav(Path file, int rate, double seconds, DoubleUnaryOperator sound) throws IOException {
        AudioSystem.write(stream(rate, 1, seconds, sound), AudioFileFormat.Type.WAVE, file.toFile());
        return file;
    }

    /** Every channel has the same 16-bit samples. */
    public static AudioInputStream stream(int rate, int channels, double seconds, DoubleUnaryOperator sound) {
        int frames = (int) Math.round(rate * seconds);
        ByteBuffer bytes = ByteBuffer.allocate(2 * channels * frames);
        for (int frame = 0; frame < frames; frame++) {
            short sample = (short) Math.round(32_767 * sound.applyAsDouble(frame / (double) rate));
            for (int channel = 0; channel < channels; channel++) {
                bytes.putShort(sample);
            }
        }
        return new AudioInputStream(
                new ByteArrayInputStream(bytes.array()), new AudioFormat(rate, 16, channels, true, true), frames);
    }

    /** Returns a 441 Hz sine at half scale. */
    public static double sine(double time) {
        return 0.5 * Math.sin(2 * Math.PI * 441 * time);
    }

    /** Writes half a second of that sine, as a "wav" or an "aif". */
    public static Path sine(Path folder, String type, String coding, int bits, int rate, int channels)
            throws IOException {
        Path file = folder.resolve("sine." + type);
        AudioFormat format = new AudioFormat(
                new AudioFormat.Encoding(coding), rate, bits, channels, channels * bits / 8, rate, type.equals("aif"));
        AudioSystem.write(
                AudioSystem.getAudioInputStream(format, stream(rate, channels, 0.5, TestSounds::sine)),
                type.equals("aif") ? AudioFileFormat.Type.AIFF : AudioFileFormat.Type.WAVE,
                file.toFile());
        return file;
    }
}
