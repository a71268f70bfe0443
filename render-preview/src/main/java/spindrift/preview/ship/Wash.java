package spindrift.preview.ship;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.preview.hull.Design;
import spindrift.preview.noise.Smooth;
import spindrift.preview.sea.DeepWater;
import spindrift.preview.sea.Waves;
import spindrift.preview.splash.FoamPatch;
import spindrift.preview.splash.Puff;
import spindrift.preview.splash.Splashes;

/** What a hull does to the water: its probes set off spray and foam, and its stern leaves a wake. */
public final class Wash {
    private static final double[] STATIONS = {0.97, 0.89, 0.77, 0.62, 0.45, 0.27, 0.1};

    /** A slam is water that climbs the bow faster than this Froude number. */
    private static final double SLAM = 0.15;

    /** Slower than this Froude number, water meets a side without breaking. */
    private static final double BREAKING = 0.09;

    /** How soon the dent of a slam fills, per second. */
    private static final double SETTLING = 1.5;

    private final Design design;
    private final RigidBody body;
    private final List<Probe> probes = new ArrayList<>();

    /** The speed that Froude numbers are parts of: √(g·L). */
    private final double froude;

    private final Vector3d scratch = new Vector3d();
    private double way;
    private double slam;
    private boolean slamming;
    private int slams;
    private double sinceWake;

    Wash(Design design, RigidBody body) {
        this.design = design;
        this.body = body;
        froude = Math.sqrt(DeepWater.GRAVITY * design.length());
        for (double station : STATIONS) {
            probes.add(new Probe(design, station, -1));
            probes.add(new Probe(design, station, 1));
        }
    }

    /** From the bow aft, port and starboard by turns. */
    public List<Probe> probes() {
        return probes;
    }

    /** The speed through the water, as a part of the hull speed. */
    public double way() {
        return way;
    }

    /** How hard the bow has lately come down: about 1 just after a slam. */
    public double slam() {
        return slam;
    }

    /** How often it has slammed. */
    public int slams() {
        return slams;
    }

    public boolean hasWaterOnDeck() {
        return probes.stream().anyMatch(Probe::isAwash);
    }

    void place(Waves waves) {
        probes.forEach(probe -> probe.place(body, waves));
    }

    void step(Waves waves, Vector3dc flow, Splashes splashes, double seconds) {
        Vector3d ahead = body.ahead(new Vector3d());
        way += (Math.max(0, body.velocity.sub(flow, scratch).dot(ahead)) / design.hullSpeed() - way)
                * Math.min(1, 2 * seconds);
        for (Probe probe : probes) {
            probe.sense(body, waves, seconds);
            if (probe.depth() > -design.draught() && probe.depth() < 3 * design.freeboard()) {
                breakWater(probe, splashes, seconds);
            }
        }
        double climb = (probes.get(2).climb() + probes.get(3).climb()) / 2 / (SLAM * froude);
        slam += ((climb > slam ? 4 : 1) * SETTLING * seconds) * (Math.max(0, Math.min(2, climb)) - slam);
        slams += climb > 1 && !slamming ? 1 : 0;
        slamming = climb > 1 || (slamming && climb > 0);
        leaveWake(splashes, seconds);
    }

    private void breakWater(Probe probe, Splashes splashes, double seconds) {
        // The bow's flare throws back the water that climbs it.
        double impact = 0.8 * probe.closing() + Smooth.mix(0.45, 1.25, probe.station * probe.station) * probe.climb();
        double violence = Math.min(4, impact / (BREAKING * froude) - 1);
        if (violence <= 0) {
            return;
        }
        Vector3d surface = new Vector3d(probe.place.x, probe.water.height(), probe.place.z);
        double speed = BREAKING * froude * (1 + violence);
        Vector3d along = new Vector3d(probe.outward.z, 0, -probe.outward.x);
        for (int i = splashes.sprayCount(22 * seconds * (0.4 + violence)); i > 0; i--) {
            // Most of it is a low sheet, and a little flies high.
            double part = Math.pow(splashes.between(0.3, 1), 2);
            double up = speed * part * (0.7 + 0.35 * violence);
            Vector3d velocity = splashes.scatter(0.12 * speed)
                    .fma(0.8, probe.velocity)
                    .fma(speed * part * splashes.between(0.5, 1.3), probe.outward);
            velocity.y = up + probe.water.flow().y();
            Vector3d start = surface.fma(design.length() * splashes.between(-0.05, 0.05), along, new Vector3d());
            double size = design.length() * (0.009 + 0.0045 * violence) * splashes.between(0.6, 1.3);
            splashes.add(Puff.Stuff.SPRAY, start, velocity, size, 0.07 * Math.sqrt(design.length()) + 0.2 * up);
        }
        if (splashes.count(7 * seconds * froude / design.length()) > 0) {
            Vector3d drift = probe.outward.mul(0.75 * speed, new Vector3d());
            splashes.add(new FoamPatch(
                    probe.water.atRest(surface, scratch),
                    drift,
                    design.length() * (0.045 + 0.012 * violence),
                    Math.min(0.6, 0.16 + 0.14 * violence)));
        }
    }

    /** Patches are laid at even distances, so that a wake is as whole at any speed. */
    private void leaveWake(Splashes splashes, double seconds) {
        double size = 0.42 * design.beam();
        sinceWake += way * design.hullSpeed() * seconds;
        if (sinceWake < 0.4 * size) {
            return;
        }
        sinceWake = 0;
        for (Probe quarter : probes.subList(probes.size() - 2, probes.size())) {
            Vector3d place = quarter.place.fma(-0.2 * design.beam(), quarter.outward, new Vector3d());
            Vector3d drift = splashes.scatter(0.04 * way * design.hullSpeed())
                    .fma(0.1 * way * design.hullSpeed(), quarter.outward);
            double strength = 0.3 * Smooth.step(0.1, 0.9, way) * splashes.between(0.5, 1.5);
            splashes.add(new FoamPatch(quarter.water.atRest(place, scratch), drift, size, strength));
        }
    }
}
