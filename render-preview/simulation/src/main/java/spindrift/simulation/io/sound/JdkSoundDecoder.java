package spindrift.simulation.io.sound;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.NativeDecoders;

/** Reads plain WAV and AIFF through the JDK, for a game that has no native decoders. */
final class JdkSoundDecoder implements SoundDecoder {
    private static final int BLOCK_FRAMES = 4096;

    @Override
    public SampleStream open(Path file) throws AssetException {
        try {
            AudioInputStream stored = AudioSystem.getAudioInputStream(file.toFile());
            AudioFormat format = stored.getFormat();
            boolean logarithmic = List.of(AudioFormat.Encoding.ULAW, AudioFormat.Encoding.ALAW)
                    .contains(format.getEncoding());
            AudioInputStream linear =
                    logarithmic ? AudioSystem.getAudioInputStream(AudioFormat.Encoding.PCM_SIGNED, stored) : stored;
            AudioFormat floats = new AudioFormat(
                    AudioFormat.Encoding.PCM_FLOAT,
                    format.getSampleRate(),
                    Float.SIZE,
                    format.getChannels(),
                    Float.BYTES * format.getChannels(),
                    format.getSampleRate(),
                    true);
            return new FloatStream(
                    AudioSystem.getAudioInputStream(floats, linear), format.getSampleRate(), format.getChannels());
        } catch (UnsupportedAudioFileException | IllegalArgumentException e) {
            throw NativeDecoders.missing("not a plain WAV or AIFF sound");
        } catch (IOException e) {
            throw new AssetException(e);
        }
    }

    private record FloatStream(AudioInputStream in, double rate, int channels) implements SampleStream {
        @Override
        public float[] next() throws AssetException {
            try {
                byte[] bytes = new byte[BLOCK_FRAMES * channels * Float.BYTES];
                float[] samples = new float[Math.max(0, in.read(bytes)) / Float.BYTES];
                ByteBuffer.wrap(bytes).asFloatBuffer().get(samples);
                return samples;
            } catch (IOException e) {
                throw new AssetException(e);
            }
        }

        @Override
        public void close() {
            try {
                in.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
