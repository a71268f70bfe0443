package spindrift.pipeline.engine.pack;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import spindrift.presets.Preset;
import spindrift.presets.form.Range;
import spindrift.presets.sea.Sea;
import spindrift.preview.Quality;
import spindrift.renderer.water.CascadeUniforms;
import spindrift.simulation.math.DeepWater;
import spindrift.simulation.sea.CascadeBand;
import spindrift.simulation.sea.CascadeRules;
import spindrift.simulation.sea.CascadeSnapshot;
import spindrift.simulation.sea.SeaSnapshot;
import spindrift.simulation.sea.SeaState;
import spindrift.simulation.sea.SeaSurface;
import spindrift.simulation.sea.Shoaling;
import spindrift.simulation.sea.WaveBreaking;
import spindrift.simulation.sea.WaveField;
import spindrift.simulation.sea.WaveModes;
import spindrift.simulation.sea.WaveSpectrum;
import spindrift.simulation.sea.WeatherZones;

/**
 * The waves at every force: each wave's phase and frequency, and its amplitude in a table over force. The table has as many
 * rows as it takes for interpolation to match the editor's sea.
 */
final class WavesPart {
    private static final List<CascadeBand> BANDS = CascadeBand.all(Quality.NORMAL);
    private static final int MAX_WAVES = BANDS.get(0).maxWaves();
    private static final int SIDE = 2 * MAX_WAVES + 1;
    private static final int MODES = SIDE * SIDE;
    private static final int MIN_ROWS_PER_FORCE = 4;
    private static final int MAX_ROWS = 160;
    private static final double MIN_FORCE_STEP = 1.0 / 256;

    /** The RMS error that interpolation may add to the surface, as a fraction of the significant height. */
    private static final double TOLERANCE = 0.002;

    /** Amplitudes are stored as multiples of their cascade's RMS height, to this many bits, and are 0 below the minimum. */
    private static final int AMPLITUDE_BITS = 6;

    private static final double MIN_RELATIVE_AMPLITUDE = 1e-4;

    /** An engine splits the time into digits of this base, because a float cannot hold a phase after hours. */
    private static final int TIME_BASE = 64;

    private static final double SHOALING_MAX_RELATIVE_DEPTH = 6;
    private static final int SHOALING_ROWS = 96;

    private static final double MIN_BODY_RADIUS = 0.02;
    private static final double MAX_BODY_RADIUS = 200;
    private static final int BODY_RADIUS_ROWS = 64;

    private final Preset preset;
    private final SortedMap<Double, float[]> amplitudes = new TreeMap<>();

    /** The stretch between two rows, and the error of interpolating at its middle. */
    private record Interval(Range forces, double error) {}

    private WavesPart(Sea sea) {
        preset = Preset.defaults().with(Preset.SEA, sea);
    }

    static PackagePart of(Sea sea) {
        return new WavesPart(sea).build();
    }

    private PackagePart build() {
        chooseForces();
        PackagePart part = new PackagePart();
        part.json().put("size", BANDS.get(0).size()).put("maxWaves", MAX_WAVES).put("timeBase", TIME_BASE);
        List<Long> seeds = amplitudes.keySet().stream()
                .map(force -> seaAt(force).seed())
                .distinct()
                .toList();
        part.json()
                .set(
                        "phases",
                        part.addImages(
                                "phases", seeds.stream().map(WavesPart::phases).toList()));

        Table table = new Table();
        SeaSurface surface = new SeaSurface(Quality.NORMAL);
        List<RawImage> frames = new ArrayList<>();
        amplitudes.forEach((force, values) -> {
            Table.Row row = table.row(force);
            row.setInt("phaseFrame", seeds.indexOf(seaAt(force).seed()));
            frames.add(relativeAmplitudes(values, fillRow(row, force, surface)));
        });
        table.addTo(part, "byForce");
        part.json().set("amplitudes", part.addImages("amplitudes", frames));
        shoaling().addTo(part, "shoaling");
        byBodyRadius().addTo(part, "byBodyRadius");
        return part;
    }

    private SeaState seaAt(double force) {
        return SeaState.of(preset.with(Preset.FORCE, force));
    }

    /** Starts with evenly spaced rows, and halves the worst interval until all are good enough. */
    private void chooseForces() {
        double[] start = Table.forces(MIN_ROWS_PER_FORCE, preset);
        Arrays.stream(start).forEach(force -> amplitudes.put(force, amplitudesAt(force)));
        PriorityQueue<Interval> intervals =
                new PriorityQueue<>(Comparator.comparingDouble(Interval::error).reversed());
        IntStream.range(1, start.length).forEach(i -> intervals.add(interval(start[i - 1], start[i])));
        while (amplitudes.size() < MAX_ROWS && intervals.element().error > TOLERANCE) {
            Range worst = intervals.remove().forces;
            double middle = worst.lerp(0.5);
            amplitudes.put(middle, amplitudesAt(middle));
            intervals.addAll(List.of(interval(worst.low(), middle), interval(middle, worst.high())));
        }
    }

    private Interval interval(double low, double high) {
        Range forces = new Range(low, high);
        float[] before = Objects.requireNonNull(amplitudes.get(low));
        float[] after = Objects.requireNonNull(amplitudes.get(high));
        float[] exact = amplitudesAt(forces.lerp(0.5));
        double variance = IntStream.range(0, exact.length)
                .mapToDouble(i -> Math.pow((before[i] + after[i]) / 2 - exact[i], 2) / 2)
                .sum();
        double height = Math.max(seaAt(forces.lerp(0.5)).height(), WaveField.TOLERANCE_METRES);
        return new Interval(forces, forces.length() < MIN_FORCE_STEP ? 0 : Math.sqrt(variance) / height);
    }

    private float[] amplitudesAt(double force) {
        WaveSpectrum spectrum = new WaveSpectrum(seaAt(force), BANDS);
        float[] values = new float[BANDS.size() * MODES];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) WaveModes.amplitude(spectrum, bandOf(i), alongX(i), alongZ(i));
        }
        return values;
    }

    /** Returns each cascade's RMS height. */
    private double[] fillRow(Table.Row row, double force, SeaSurface surface) {
        SeaState sea = seaAt(force);
        WaveBreaking breaking = WaveBreaking.of(preset.with(Preset.FORCE, force));
        surface.edit(new WaveSpectrum(sea, BANDS), breaking);
        List<CascadeSnapshot> cascades = surface.snapshotCascades();
        new CascadeUniforms(new SeaSnapshot(sea, WeatherZones.NONE, cascades, breaking.cover()), force).applyTo(row);
        row.set("foamDecay", breaking.decay());
        row.set("peakPeriod", DeepWater.period(sea.dominantWavelength()));
        double[] deviations = cascades.stream()
                .mapToDouble(cascade -> Math.sqrt(cascade.heightVariance()))
                .toArray();
        for (int i = 0; i < cascades.size(); i++) {
            CascadeRules rules = surface.cascadeRules().get(i);
            String element = "[" + i + "]";
            row.set("rmsHeights" + element, deviations[i]);
            row.set("meanLevels" + element, rules.meanLevel());
            row.set("meanFrequencies" + element, meanFrequency(cascades.get(i)));
            row.set("foamGains" + element, rules.foamGain());
            row.set("foamStarts" + element, rules.foamStart());
            row.set("foamStepSeconds" + element, rules.foamStepSeconds());
            row.set("foamSteps" + element, rules.foamSteps());
        }
        return deviations;
    }

    private static RawImage relativeAmplitudes(float[] values, double[] deviations) {
        float[] relative = new float[values.length];
        for (int i = 0; i < values.length; i++) {
            double deviation = deviations[bandOf(i).index()];
            relative[i] = values[i] > MIN_RELATIVE_AMPLITUDE * deviation && deviation > 0
                    ? (float) (values[i] / deviation)
                    : 0;
        }
        return RawImage.of(SIDE, SIDE * BANDS.size(), RawImage.Format.R16F, RawImage.rounded(relative, AMPLITUDE_BITS));
    }

    /** A texel has a wave's phase in turns, and how far that turns in 1, 64 and 4096 seconds; the last two less whole turns. */
    private static RawImage phases(long seed) {
        float[] texels = new float[4 * BANDS.size() * MODES];
        for (int i = 0; i < texels.length / 4; i++) {
            double turnsPerSecond = WaveModes.frequency(bandOf(i), alongX(i), alongZ(i)) / (2 * Math.PI);
            texels[4 * i] = (float) (WaveModes.phase(seed, bandOf(i), alongX(i), alongZ(i)) / (2 * Math.PI));
            texels[4 * i + 1] = (float) turnsPerSecond;
            texels[4 * i + 2] = (float) (turnsPerSecond * TIME_BASE % 1);
            texels[4 * i + 3] = (float) (turnsPerSecond * TIME_BASE * TIME_BASE % 1);
        }
        return RawImage.of(SIDE, SIDE * BANDS.size(), RawImage.Format.RGBA32F, texels);
    }

    /** Returns the factor on a cascade's waves, over the depth as a multiple of its full depth. */
    private static Table shoaling() {
        Table table = new Table();
        for (int row = 0; row <= SHOALING_ROWS; row++) {
            double relativeDepth = SHOALING_MAX_RELATIVE_DEPTH * row / SHOALING_ROWS;
            table.row(relativeDepth).set("factor", Shoaling.factor(relativeDepth, 1));
        }
        return table;
    }

    /** Returns the fraction of each cascade that a body feels, over its radius in metres. */
    private static Table byBodyRadius() {
        Table table = new Table();
        for (int row = 0; row <= BODY_RADIUS_ROWS; row++) {
            double fraction = row / (double) BODY_RADIUS_ROWS;
            double radius = row == 0 ? 0 : MIN_BODY_RADIUS * Math.pow(MAX_BODY_RADIUS / MIN_BODY_RADIUS, fraction);
            for (CascadeBand band : BANDS) {
                table.row(radius).set("gains[" + band.index() + "]", WaveField.bodyGain(band, radius));
            }
        }
        return table;
    }

    private static CascadeBand bandOf(int index) {
        return BANDS.get(index / MODES);
    }

    private static int alongX(int index) {
        return index % SIDE - MAX_WAVES;
    }

    private static int alongZ(int index) {
        return index % MODES / SIDE - MAX_WAVES;
    }

    /** Returns the angular frequency of a wave with a cascade's ratio of slope to height, rad/s. */
    private static double meanFrequency(CascadeSnapshot cascade) {
        return cascade.flat() ? 0 : DeepWater.frequency(Math.sqrt(cascade.slopeVariance() / cascade.heightVariance()));
    }
}
