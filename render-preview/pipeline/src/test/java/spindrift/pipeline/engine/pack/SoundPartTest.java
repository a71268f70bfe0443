package spindrift.pipeline.engine.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.zip.GZIPInputStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import spindrift.presets.Preset;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.WindSound;
import spindrift.simulation.assets.WorldAssets;
import spindrift.simulation.io.sound.SoundClip;
import spindrift.simulation.io.sound.SoundRole;
import spindrift.simulation.sound.SoundBank;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class SoundPartTest {
    private static final SoundPart BUILDER = new SoundPart();
    private static final Wind WIND = Preset.defaults().get(Preset.WIND);
    private static final SoundBank BUILT_IN = new SoundBank(Map.of());
    private static final PackagePart.Packed DEFAULT = pack(WIND, BUILT_IN);

    @Test
    void theBuiltInSoundsTakeLessThanTwoAndAHalfMegabytes() {
        assertThat(DEFAULT.files().values().stream()
                        .mapToInt(file -> file.length)
                        .sum())
                .isLessThan(2_500_000);
    }

    @Test
    void everyWindTrackIsNormalisedToAMeanSquareOfOne() throws IOException {
        JsonNode tracks = json(DEFAULT).get("windTracks");
        assertThat(tracks.size()).isEqualTo(12);
        for (JsonNode track : tracks) {
            DoubleBuffer energy = ByteBuffer.wrap(
                            file(DEFAULT, track.get("energy").asString()))
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asDoubleBuffer();
            assertThat(energy.get(energy.limit() - 1) / track.get("frames").asInt())
                    .isCloseTo(1, within(1e-3));
        }
    }

    @Test
    void theDialIsNoInput() {
        Preset preset = Preset.defaults();
        WorldAssets assets = WorldAssets.of(preset);
        assertThat(SoundPart.Inputs.of(preset.atForce(9), assets)).isEqualTo(SoundPart.Inputs.of(preset, assets));
    }

    @Test
    void anArtistsSoundIsStoredOnceAtItsOwnRateAndLevel() throws IOException {
        float[] tone = new float[SoundClip.RATE / 4 + 7];
        for (int i = 0; i < tone.length; i++) {
            tone[i] = (float) (1.5 * Math.sin(0.05 * i));
        }
        SoundBank bank = new SoundBank(
                Map.of(new SoundBank.FileKey(SoundRole.EMITTER, "horn.wav"), new SoundClip("horn.wav", tone, tone)));
        Emitter horn = Emitter.FORM.defaults().with(Emitter.SOUNDS, List.of("horn.wav"));
        PackagePart.Packed part = pack(WIND.with(Wind.EMITTERS, List.of(horn, horn)), bank);

        JsonNode emitters = json(part).get("emitters");
        assertThat(emitters.get(1).get("clips")).isEqualTo(emitters.get(0).get("clips"));
        assertThat(emitters.get(1).get("seed")).isNotEqualTo(emitters.get(0).get("seed"));
        JsonNode clip =
                json(part).get("clips").get(emitters.get(0).get("clips").get(0).asInt());
        assertThat(clip.get("rate").asInt()).isEqualTo(SoundClip.RATE);
        float[] decoded = decodeLeft(
                file(part, clip.get("file").asString()), clip.get("gain").asDouble());
        assertThat(signalToNoiseDb(tone, decoded)).isGreaterThan(50);
    }

    @Test
    void aStereoLoopKeepsItsSoundAndEndsWithItsFirstFrame() {
        SoundClip loop = BUILT_IN.loop(WindSound.FORM.defaults(), 2);
        EncodedClip encoded = EncodedClip.of(new EncodedClip.Source(loop, true, false));
        float[] decoded = decodeLeft(encoded.qoa(), encoded.gain());
        assertThat(decoded).hasSize(loop.frames() + 1);
        assertThat((double) decoded[loop.frames()]).isCloseTo(loop.left()[0], within(loop.rms() / 10));
        assertThat(signalToNoiseDb(loop.left(), decoded)).isGreaterThan(28);
    }

    private static PackagePart.Packed pack(Wind wind, SoundBank bank) {
        return BUILDER.build(new SoundPart.Inputs(wind, 1, bank, new Vector3d(), false, List.of()))
                .pack();
    }

    private static JsonNode json(PackagePart.Packed part) throws IOException {
        return JsonMapper.shared().readTree(file(part, PackagePart.JSON_FILE));
    }

    private static byte[] file(PackagePart.Packed part, String name) throws IOException {
        byte[] compressed = Objects.requireNonNull(part.files().get(name));
        try (GZIPInputStream in = new GZIPInputStream(new ByteArrayInputStream(compressed))) {
            return in.readAllBytes();
        }
    }

    private static double signalToNoiseDb(float[] original, float[] decoded) {
        double signal = 0;
        double noise = 0;
        for (int i = 0; i < original.length; i++) {
            signal += Math.pow(original[i], 2);
            noise += Math.pow(decoded[i] - original[i], 2);
        }
        return 10 * Math.log10(signal / noise);
    }

    /** Decodes the first channel as the QOA specification says. */
    private static float[] decodeLeft(byte[] qoa, double gain) {
        double[] steps = {0.75, 2.5, 4.5, 7};
        ByteBuffer file = ByteBuffer.wrap(qoa);
        float[] samples = new float[file.getInt(4)];
        file.position(8);
        int next = 0;
        while (file.hasRemaining()) {
            long header = file.getLong();
            int otherChannels = (int) (header >>> 56) - 1;
            int end = next + (int) (header >>> 16 & 0xffff);
            int[] history = {file.getShort(), file.getShort(), file.getShort(), file.getShort()};
            int[] weights = {file.getShort(), file.getShort(), file.getShort(), file.getShort()};
            file.position(file.position() + 16 * otherChannels);
            while (next < end) {
                long slice = file.getLong();
                file.position(file.position() + 8 * otherChannels);
                long scale = Math.round(Math.pow((double) (slice >>> 60) + 1, 2.75));
                for (int shift = 57; shift >= 0 && next < end; shift -= 3) {
                    int code = (int) (slice >>> shift & 7);
                    int residual = (int) Math.round(scale * steps[code / 2]) * (code % 2 == 0 ? 1 : -1);
                    int predicted = 0;
                    for (int i = 0; i < 4; i++) {
                        predicted += history[i] * weights[i];
                        weights[i] += history[i] < 0 ? -(residual >> 4) : residual >> 4;
                    }
                    System.arraycopy(history, 1, history, 0, 3);
                    history[3] = Math.max(-32768, Math.min(32767, (predicted >> 13) + residual));
                    samples[next++] = (float) (gain * history[3] / 32767);
                }
            }
        }
        return samples;
    }
}
