package spindrift.simulation.sea;

import java.util.Arrays;
import spindrift.presets.Preset;
import spindrift.preview.Quality;
import spindrift.simulation.math.DeepWater;
import spindrift.simulation.math.Hash;

/**
 * The simulated surface, as measured by a field of wave buoys.
 *
 * @param height the significant wave height: four standard deviations, m
 * @param peakPeriod the period at which the buoys' spectrum peaks, s; 0 on a flat sea
 * @param whitecapPercent the mean density of foam
 */
public record SeaMeasurement(double height, double peakPeriod, double whitecapPercent) {
    private static final int BUOYS = 400;
    private static final double FIELD_METRES = 20_000;
    private static final int READINGS = 128;
    private static final int READINGS_PER_PERIOD = 6;
    private static final int FOAM_READINGS = 4;

    /** Returns the length of a deep-water wave of the peak period, m. */
    public double peakWavelength() {
        return DeepWater.wavelength(peakPeriod);
    }

    public static SeaMeasurement of(Preset preset, Quality quality) {
        SeaState state = SeaState.of(preset);
        SeaSurface surface = new SeaSurface(quality);
        surface.edit(new WaveSpectrum(state, quality), WaveBreaking.of(preset));

        double interval = DeepWater.period(state.dominantWavelength()) / READINGS_PER_PERIOD;
        double[][] records = record(surface.waves(), interval);
        double height = 4 * deviation(records);

        double cover = 0;
        for (int i = 0; i < FOAM_READINGS; i++) {
            surface.seek(i * 97.0);
            cover += surface.whitecapCover() / FOAM_READINGS;
        }
        return new SeaMeasurement(height, height == 0 ? 0 : interval / peakFrequency(records), 100 * cover);
    }

    private static double[][] record(WaveField waves, double interval) {
        double[][] records = new double[BUOYS][READINGS];
        for (int reading = 0; reading < READINGS; reading++) {
            waves.setTime(reading * interval);
            for (int buoy = 0; buoy < BUOYS; buoy++) {
                records[buoy][reading] =
                        waves.height(FIELD_METRES * Hash.unit(0, buoy, 0), FIELD_METRES * Hash.unit(0, buoy, 1));
            }
        }
        return records;
    }

    private static double deviation(double[][] records) {
        double[] heights =
                Arrays.stream(records).flatMapToDouble(Arrays::stream).toArray();
        double mean = Arrays.stream(heights).average().orElseThrow();
        return Math.sqrt(Arrays.stream(heights)
                .map(height -> (height - mean) * (height - mean))
                .average()
                .orElseThrow());
    }

    /**
     * Returns cycles per reading. Weighting by a high power of the spectrum is steadier than taking its highest bin.
     */
    private static double peakFrequency(double[][] records) {
        double moment = 0;
        double total = 0;
        for (int cycles = 2; cycles < READINGS / 2; cycles++) {
            double weight = Math.pow(power(records, cycles), 6);
            moment += weight * cycles;
            total += weight;
        }
        return moment / total / READINGS;
    }

    /** Returns the buoys' summed power at a number of cycles per record, through a Hann window. */
    private static double power(double[][] records, int cycles) {
        double[] cosines = new double[READINGS];
        double[] sines = new double[READINGS];
        for (int i = 0; i < READINGS; i++) {
            double turn = 2 * Math.PI * i / READINGS;
            cosines[i] = (1 - Math.cos(turn)) * Math.cos(cycles * turn);
            sines[i] = (1 - Math.cos(turn)) * Math.sin(cycles * turn);
        }
        double power = 0;
        for (double[] heights : records) {
            double re = 0;
            double im = 0;
            for (int i = 0; i < READINGS; i++) {
                re += heights[i] * cosines[i];
                im += heights[i] * sines[i];
            }
            power += re * re + im * im;
        }
        return power;
    }
}
