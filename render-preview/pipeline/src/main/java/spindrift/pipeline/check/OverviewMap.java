package spindrift.pipeline.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import spindrift.presets.Preset;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.Group;
import spindrift.presets.form.NumberText;
import spindrift.presets.form.Pair;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Range;
import spindrift.presets.ship.Ship;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Mount;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.Zone;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.math.ShaderMath;
import spindrift.simulation.sea.SeaBed;

/**
 * A square map of a preset's ships, zones and emitters, with −Z at the top.
 *
 * @param metres the width of the map
 */
public record OverviewMap(ArgbImage picture, double metres, List<Pin> pins) {
    private static final int PIXELS = 320;
    private static final double MIN_METRES = 200;
    private static final double MIN_METRES_WITH_LAND = 900;
    private static final double SHALLOWS_METRES = 25;

    /**
     * A marker on the map, with coordinates from 0 to 1.
     *
     * @param finding the index of its finding, or −1 for an object that has none
     */
    public record Pin(
            String title,
            FindingLocation location,
            double right,
            double down,
            int finding,
            Optional<Severity> severity) {}

    private record Mark(String title, FindingLocation location, int finding) {
        Pair place() {
            return location.position().orElseThrow();
        }
    }

    public static OverviewMap of(Preset preset, SeaBed bed, List<Finding> findings) {
        List<Mark> marks = marks(preset, findings);
        Range xs = extent(marks, Pair::first);
        Range zs = extent(marks, Pair::second);
        double minMetres = bed.equals(SeaBed.NONE) ? MIN_METRES : MIN_METRES_WITH_LAND;
        double metres = Decimals.significant(Math.max(minMetres, 1.4 * Math.max(xs.length(), zs.length())), 2);
        Range across = new Range(xs.lerp(0.5) - metres / 2, xs.lerp(0.5) + metres / 2);
        Range down = new Range(zs.lerp(0.5) - metres / 2, zs.lerp(0.5) + metres / 2);
        List<Pin> pins = marks.stream()
                .map(mark -> new Pin(
                        mark.title,
                        mark.location,
                        across.inverseLerp(mark.place().first()),
                        down.inverseLerp(mark.place().second()),
                        mark.finding,
                        mark.finding < 0
                                ? Optional.empty()
                                : Optional.of(findings.get(mark.finding).severity())))
                .toList();
        return new OverviewMap(draw(bed, across, down), metres, pins);
    }

    public String caption() {
        return NumberText.format(metres, "m") + " across";
    }

    /** Returns the markers. Those with findings come last, so that they are drawn on top. */
    private static List<Mark> marks(Preset preset, List<Finding> findings) {
        List<Mark> placed = new ArrayList<>();
        Wind wind = preset.get(Preset.WIND);
        place(placed, "zone", "wind.zones", wind.get(Wind.ZONES), Zone.NAME, Zone.POSITION, zone -> true);
        place(
                placed,
                "emitter",
                "wind.emitters",
                wind.get(Wind.EMITTERS),
                Emitter.NAME,
                Emitter.POSITION,
                emitter -> emitter.get(Emitter.ON) == Mount.WORLD);
        place(placed, "ship", "ships", preset.get(Preset.SHIPS), Ship.NAME, Ship.POSITION, ship -> true);

        List<Mark> marks = new ArrayList<>(placed);
        for (int i = findings.size() - 1; i >= 0; i--) {
            Finding finding = findings.get(i);
            String title = finding.subject().toString();
            Optional<Pair> place = finding.location()
                    .position()
                    .or(() -> placed.stream()
                            .filter(mark -> mark.title.equals(title))
                            .findFirst()
                            .map(Mark::place));
            if (place.isPresent()) {
                marks.add(new Mark(
                        title + ": " + finding.rule(), finding.location().atPosition(place.get()), i));
            }
        }
        return marks;
    }

    private static <E extends Group<E>> void place(
            List<Mark> marks,
            String type,
            String path,
            List<E> entries,
            Parameter<E, String> name,
            Parameter<E, Pair> position,
            Predicate<E> inWorld) {
        for (int i = 0; i < entries.size(); i++) {
            if (inWorld.test(entries.get(i))) {
                FindingLocation location = FindingLocation.of(path + "[" + i + "].position")
                        .atTime(0)
                        .atPosition(entries.get(i).get(position));
                marks.add(new Mark(FindingSubject.of(type, entries, i, name).toString(), location, -1));
            }
        }
    }

    private static Range extent(List<Mark> marks, ToDoubleFunction<Pair> axis) {
        DoubleSummaryStatistics all =
                marks.stream().map(Mark::place).mapToDouble(axis).summaryStatistics();
        return marks.isEmpty() ? new Range(0, 0) : new Range(all.getMin(), all.getMax());
    }

    private static ArgbImage draw(SeaBed bed, Range across, Range down) {
        ArgbImage picture = new ArgbImage(PIXELS, PIXELS);
        double step = across.length() / PIXELS;
        Arrays.setAll(picture.pixels(), i -> {
            double x = across.low() + step * (i % PIXELS + 0.5);
            double z = down.low() + step * (Math.floorDiv(i, PIXELS) + 0.5);
            double height = bed.groundHeight(x, z);
            if (height <= 0) {
                return mixColors(0x4fa8b8, 0x12304a, Math.sqrt(Math.min(1, -height / SHALLOWS_METRES)));
            }
            // Hills are lit from the top left, as on a printed map.
            double lit = (height - bed.groundHeight(x - step, z - step)) / step;
            return mixColors(0x4b4f3a, 0xcfc9a4, 0.55 + 0.45 * Math.tanh(lit));
        });
        return picture;
    }

    private static int mixColors(int first, int second, double fraction) {
        int argb = 0xff000000;
        for (int shift = 0; shift < 24; shift += 8) {
            argb |= (int) ShaderMath.mix((first >> shift) & 255, (second >> shift) & 255, fraction) << shift;
        }
        return argb;
    }
}
