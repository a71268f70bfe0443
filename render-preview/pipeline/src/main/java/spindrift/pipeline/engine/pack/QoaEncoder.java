package spindrift.pipeline.engine.pack;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** Encodes 16-bit sound in the Quite OK Audio format (Szablewski 2023), at 3.2 bits a sample. */
final class QoaEncoder {
    private static final int SLICE_SAMPLES = 20;
    private static final int FRAME_SAMPLES = 256 * SLICE_SAMPLES;
    private static final int HEADER_BYTES = 8;
    private static final int PREDICTOR_BYTES = 16;
    private static final int CODE_BITS = 3;
    private static final int SCALES = 16;

    /** The residuals that a slice can store at each scale. The lowest bit of a code is its sign. */
    private static final int[][] RESIDUALS = new int[SCALES][];

    static {
        double[] steps = {0.75, 2.5, 4.5, 7};
        for (int scale = 0; scale < SCALES; scale++) {
            long factor = Math.round(Math.pow(scale + 1, 2.75));
            RESIDUALS[scale] = Arrays.stream(steps)
                    .mapToInt(step -> (int) Math.round(step * factor))
                    .flatMap(size -> Arrays.stream(new int[] {size, -size}))
                    .toArray();
        }
    }

    private QoaEncoder() {}

    /**
     * Returns a whole file.
     *
     * @param loops whether the sound's end leads into its start, which then needs no time to settle
     */
    static byte[] encode(List<short[]> channels, int rate, boolean loops) {
        int length = channels.get(0).length;
        List<Channel> encoders = channels.stream().map(Channel::new).toList();
        if (loops) {
            encoders.forEach(Channel::adaptToEnd);
        }
        int size = HEADER_BYTES;
        for (int start = 0; start < length; start += FRAME_SAMPLES) {
            size += frameBytes(channels.size(), Math.min(FRAME_SAMPLES, length - start));
        }
        ByteBuffer file = ByteBuffer.allocate(size);
        file.put("qoaf".getBytes(StandardCharsets.US_ASCII)).putInt(length);
        for (int start = 0; start < length; start += FRAME_SAMPLES) {
            int samples = Math.min(FRAME_SAMPLES, length - start);
            file.putInt(channels.size() << 24 | rate);
            file.putShort((short) samples);
            file.putShort((short) frameBytes(channels.size(), samples));
            encoders.forEach(channel -> channel.predictor.writeTo(file));
            for (int slice = start; slice < start + samples; slice += SLICE_SAMPLES) {
                for (Channel channel : encoders) {
                    file.putLong(channel.encodeSlice(slice, Math.min(length, slice + SLICE_SAMPLES)));
                }
            }
        }
        return file.array();
    }

    private static int clampToShort(int value) {
        return Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, value));
    }

    private static int frameBytes(int channels, int samples) {
        int slices = (samples + SLICE_SAMPLES - 1) / SLICE_SAMPLES;
        return HEADER_BYTES + channels * (PREDICTOR_BYTES + Long.BYTES * slices);
    }

    private static final class Channel {
        private final short[] samples;
        private Predictor predictor = new Predictor();
        private int lastScale;

        Channel(short[] samples) {
            this.samples = samples;
        }

        /** Runs the predictor up to the last sample, which is a loop's first again. */
        void adaptToEnd() {
            int end = samples.length - 1;
            for (int slice = Math.max(0, end - FRAME_SAMPLES); slice < end; slice += SLICE_SAMPLES) {
                encodeSlice(slice, Math.min(end, slice + SLICE_SAMPLES));
            }
        }

        /** Tries every scale, and keeps the best. The last slice's comes first, so most others can stop early. */
        long encodeSlice(int start, int end) {
            Predictor before = predictor;
            int firstScale = lastScale;
            long leastError = Long.MAX_VALUE;
            long best = 0;
            for (int attempt = 0; attempt < SCALES; attempt++) {
                int scale = (firstScale + attempt) % SCALES;
                Predictor trial = before.copy();
                long bits = scale;
                long error = 0;
                for (int i = start; i < end && error < leastError; i++) {
                    int predicted = trial.predict();
                    int code = nearestCode(RESIDUALS[scale], samples[i] - predicted);
                    int residual = RESIDUALS[scale][code];
                    int decoded = clampToShort(predicted + residual);
                    long difference = (long) samples[i] - decoded;
                    error += difference * difference + trial.weightPenalty();
                    trial.update(decoded, residual);
                    bits = bits << CODE_BITS | code;
                }
                if (error < leastError) {
                    leastError = error;
                    best = bits;
                    predictor = trial;
                    lastScale = scale;
                }
            }
            return best << (CODE_BITS * (SLICE_SAMPLES - (end - start)));
        }

        private static int nearestCode(int[] residuals, int wanted) {
            int twice = 2 * Math.abs(wanted);
            int code = wanted >>> (Integer.SIZE - 1);
            for (int step = 2; step < residuals.length; step += 2) {
                code += twice > residuals[step - 2] + residuals[step] ? 2 : 0;
            }
            return code;
        }
    }

    /** The format's least-mean-squares filter, which predicts a sample from the four before it. */
    private static final class Predictor {
        private static final int WEIGHT_BITS = 13;
        private static final int LEARNING_SHIFT = 4;

        /** Weights whose squares add up to more than about 9 make the filter unstable, which clicks. */
        private static final long SAFE_SQUARED_WEIGHTS = 9 << 8;

        // These are fields, oldest first, because arrays would take most of the encoder's time to copy.
        private int history0;
        private int history1;
        private int history2;
        private int history3;
        private int weight0;
        private int weight1;
        private int weight2 = -(1 << WEIGHT_BITS);
        private int weight3 = 2 << WEIGHT_BITS;

        Predictor copy() {
            Predictor copy = new Predictor();
            copy.history0 = history0;
            copy.history1 = history1;
            copy.history2 = history2;
            copy.history3 = history3;
            copy.weight0 = weight0;
            copy.weight1 = weight1;
            copy.weight2 = weight2;
            copy.weight3 = weight3;
            return copy;
        }

        int predict() {
            return (weight0 * history0 + weight1 * history1 + weight2 * history2 + weight3 * history3) >> WEIGHT_BITS;
        }

        long weightPenalty() {
            long squares = (long) weight0 * weight0
                    + (long) weight1 * weight1
                    + (long) weight2 * weight2
                    + (long) weight3 * weight3;
            long excess = Math.max(0, (squares >> (2 * WEIGHT_BITS - Byte.SIZE)) - SAFE_SQUARED_WEIGHTS);
            return excess * excess;
        }

        void update(int sample, int residual) {
            int change = residual >> LEARNING_SHIFT;
            weight0 += history0 < 0 ? -change : change;
            weight1 += history1 < 0 ? -change : change;
            weight2 += history2 < 0 ? -change : change;
            weight3 += history3 < 0 ? -change : change;
            history0 = history1;
            history1 = history2;
            history2 = history3;
            history3 = sample;
        }

        /** A decoder continues from the 16 bits that are written, so this does too. */
        void writeTo(ByteBuffer file) {
            weight0 = clampToShort(weight0);
            weight1 = clampToShort(weight1);
            weight2 = clampToShort(weight2);
            weight3 = clampToShort(weight3);
            for (int value : new int[] {history0, history1, history2, history3, weight0, weight1, weight2, weight3}) {
                file.putShort((short) value);
            }
        }
    }
}
