package spindrift.editor.bench;

import java.util.concurrent.TimeUnit;
import org.jtransforms.fft.FloatFFT_2D;
import org.jtransforms.utils.CommonUtils;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import spindrift.presets.Preset;
import spindrift.preview.Quality;
import spindrift.simulation.math.Hash;
import spindrift.simulation.sea.CascadeMaps;
import spindrift.simulation.sea.Fft;
import spindrift.simulation.sea.SeaState;
import spindrift.simulation.sea.SeaSurface;
import spindrift.simulation.sea.WaveBreaking;
import spindrift.simulation.sea.WaveSpectrum;

/** The JMH microbenchmarks. Each runs on one thread unless its name says otherwise. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 6, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Fork(1)
public class JmhBenchmarks {
    public static final int SIZE = 256;

    private static final double FRAME_SECONDS = 1.0 / 60;

    private final SeaSurface surface = new SeaSurface(Quality.HIGH);
    private final Fft fft = new Fft(SIZE, SIZE / 2);
    private final FloatFFT_2D jtransformsFft = new FloatFFT_2D(SIZE, SIZE);
    private final float[] input = new float[2 * SIZE * SIZE];
    private final float[] jtransformsData = new float[input.length];
    private double time;

    @Setup
    public void prepare() {
        Preset gale = Preset.defaults();
        surface.edit(new WaveSpectrum(SeaState.of(gale), Quality.HIGH), WaveBreaking.of(gale));
        if (surface.snapshotCascades().stream()
                .anyMatch(cascade -> cascade.flat() || cascade.band().size() != SIZE)) {
            throw new IllegalStateException("A cascade would not be stepped in full");
        }
        for (int i = 0; i < input.length; i++) {
            input[i] = (float) Hash.unit(1, i, 0);
        }
        CommonUtils.setThreadsBeginN_2D(Long.MAX_VALUE);
    }

    /** Steps every cascade, from its spectrum to the displacement, slopes and foam that are uploaded. */
    @Benchmark
    public SeaSurface seaStep() {
        time += FRAME_SECONDS;
        for (CascadeMaps tile : surface.cascadeMaps()) {
            tile.step(time, FRAME_SECONDS);
        }
        return surface;
    }

    /** Steps the cascades in parallel on all cores, as the editor does. */
    @Benchmark
    public SeaSurface seaStepOnAllCores() {
        time += FRAME_SECONDS;
        surface.advanceTo(time);
        return surface;
    }

    /** Transforms the whole spectrum. The time does not depend on its content. */
    @Benchmark
    public Fft ourFft() {
        for (int z = 0; z < SIZE; z++) {
            fft.put(z, z, input[2 * z], input[2 * z + 1]);
        }
        fft.run();
        return fft;
    }

    @Benchmark
    public float[] jtransformsFft() {
        System.arraycopy(input, 0, jtransformsData, 0, input.length);
        jtransformsFft.complexInverse(jtransformsData, false);
        return jtransformsData;
    }
}
