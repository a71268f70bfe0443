package spindrift.preview.ship;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.form.Pair;
import spindrift.presets.ship.Ship;
import spindrift.preview.hull.Design;
import spindrift.preview.sea.SeaBed;

/** A ship as it lies at its place in the preset, in a calm. */
public record Berth(Ship ship, Loading loading) {
    public static Berth of(Ship ship, Design design) {
        return new Berth(ship, Loading.of(design, ship.get(Ship.BUOYANCY)));
    }

    /** As it is loaded, m. */
    public double draught() {
        return loading.design().draught() + (loading.floats() ? loading.sinkage() : 0);
    }

    /** Of the calm water over the ground, under the part of the keel that has least, m. Negative on land. */
    public double depth(SeaBed bed) {
        return Grounding.keel(loading.design()).stream()
                .map(this::placeOf)
                .mapToDouble(point -> -bed.groundHeight(point.x, point.z))
                .min()
                .orElseThrow();
    }

    /** How far two hulls are in one another, m. Negative if they are clear. */
    public double overlap(Berth other) {
        return Collisions.overlap(
                loading.design(),
                this::placeOf,
                other.loading.design(),
                other::placeOf,
                new Vector3d(),
                new Vector3d());
    }

    private Vector3d placeOf(Vector3dc local) {
        Pair position = ship.get(Ship.POSITION);
        return local.rotateY(-Math.toRadians(ship.get(Ship.HEADING)), new Vector3d())
                .add(position.first(), 0, position.second());
    }
}
