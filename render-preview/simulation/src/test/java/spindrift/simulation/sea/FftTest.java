package spindrift.simulation.sea;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import org.jtransforms.fft.DoubleFFT_2D;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FftTest {
    @ParameterizedTest
    @CsvSource({"4, 2", "64, 16", "128, 32", "256, 32", "256, 128"})
    void agreesWithJTransformsEachTimeItIsRun(int size, int reach) {
        SplittableRandom random = new SplittableRandom(size);
        Fft fft = new Fft(size, reach);
        for (int run = 0; run < 2; run++) {
            double[][] expected = new double[size][2 * size];
            for (int z = -reach; z <= Math.min(reach, size / 2 - 1); z++) {
                for (int x = -size / 2 + run; x < size / 2; x++) {
                    float re = (float) random.nextGaussian();
                    float im = (float) random.nextGaussian();
                    fft.put(x, z, re, im);
                    expected[Math.floorMod(z, size)][2 * Math.floorMod(x, size)] = re;
                    expected[Math.floorMod(z, size)][2 * Math.floorMod(x, size) + 1] = im;
                }
            }
            fft.run();
            new DoubleFFT_2D(size, size).complexInverse(expected, false);

            double worst = 0;
            for (int z = 0; z < size; z++) {
                for (int x = 0; x < size; x++) {
                    worst = Math.max(
                            worst,
                            Math.hypot(
                                    fft.real[z][x] - expected[z][2 * x], fft.imaginary[z][x] - expected[z][2 * x + 1]));
                }
            }
            // The values are about as large as the size.
            assertThat(worst).isLessThan(size * 2e-6);
        }
    }
}
