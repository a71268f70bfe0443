package spindrift.simulation.sea;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import spindrift.presets.Preset;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.Zone;
import spindrift.simulation.math.ShaderMath;

/** A preset's zones, and the weight of each at a position. */
public final class WeatherZones {
    public static final WeatherZones NONE = new WeatherZones(List.of());

    private final List<Zone> zones;
    private final Disc[] discs;

    /** What the waves need of a zone, as in {@code zones.glsl}. */
    public record Disc(double x, double z, double radius, double blend, double waveScale) {
        double weight(double atX, double atZ) {
            return ShaderMath.smoothstep(
                    radius + blend, radius, Math.sqrt((atX - x) * (atX - x) + (atZ - z) * (atZ - z)));
        }
    }

    private WeatherZones(List<Zone> zones) {
        this.zones = zones;
        discs = zones.stream()
                .map(zone -> new Disc(
                        zone.get(Zone.POSITION).first(),
                        zone.get(Zone.POSITION).second(),
                        zone.get(Zone.RADIUS),
                        zone.get(Zone.BLEND),
                        zone.get(Zone.WAVES)))
                .toArray(Disc[]::new);
    }

    public static WeatherZones of(Preset preset) {
        return new WeatherZones(preset.get(Preset.WIND).get(Wind.ZONES));
    }

    public List<Disc> discs() {
        return List.of(discs);
    }

    /** Returns the factor on the waves at a position. Where zones overlap, the later one wins. */
    public double waveScale(double x, double z) {
        double factor = 1;
        for (Disc disc : discs) {
            factor = ShaderMath.mix(factor, disc.waveScale, disc.weight(x, z));
        }
        return factor;
    }

    public double maxWaveScale() {
        return Arrays.stream(discs).mapToDouble(Disc::waveScale).reduce(1, Math::max);
    }

    /**
     * Returns a value for a listener: {@code outside}, blended towards the value of each zone that contains the
     * listener.
     */
    public double blend(Vector3dc listener, double outside, ToDoubleFunction<Zone> inside) {
        double value = outside;
        for (int i = 0; i < discs.length; i++) {
            double top = zones.get(i).get(Zone.HEIGHT);
            double weight = discs[i].weight(listener.x(), listener.z())
                    * ShaderMath.smoothstep(top + discs[i].blend, top, listener.y());
            value = weight > 0 ? ShaderMath.mix(value, inside.applyAsDouble(zones.get(i)), weight) : value;
        }
        return value;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof WeatherZones that && zones.equals(that.zones);
    }

    @Override
    public int hashCode() {
        return zones.hashCode();
    }
}
