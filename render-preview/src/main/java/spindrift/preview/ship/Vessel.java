package spindrift.preview.ship;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.form.Pair;
import spindrift.presets.ship.Orders;
import spindrift.presets.ship.Sails;
import spindrift.presets.ship.Ship;
import spindrift.preview.hull.Build;
import spindrift.preview.hull.Design;
import spindrift.preview.sea.Waves;
import spindrift.preview.splash.Splashes;
import spindrift.preview.wind.Carrier;

/** A ship afloat. */
public final class Vessel {
    /** Keeps the boat, whose heave takes a second, stable at the world's step. */
    private static final int SUBSTEPS = 4;

    /** Further from the origin, m, a float could no longer place the finest ripples. */
    private static final double LONGEST_PASSAGE = 20_000;

    private static final Vector3dc MIDSHIPS = new Vector3d();

    final RigidBody body;

    private final Ship ship;
    private final Build build;
    private final Loading loading;
    private final Floats floats;
    private final HullDrag drag;
    private final Canvas canvas;
    private final Steering steering;
    private final Grounding grounding;
    private final Wash wash;
    private final Track track;
    private final Vector3d wind = new Vector3d();
    private final Pose before = new Pose();
    private Optional<Helm> helm = Optional.empty();

    Vessel(Ship ship, Build build) {
        this.ship = ship;
        this.build = build;
        Design design = build.design();
        loading = Loading.of(design, ship.get(Ship.BUOYANCY));
        body = new RigidBody(loading);
        floats = new Floats(loading, body);
        drag = new HullDrag(design, body, floats);
        canvas = new Canvas(design, body);
        steering = new Steering(design, body);
        grounding = new Grounding(design, body);
        wash = new Wash(design, body);
        track = new Track(design);
    }

    public Ship ship() {
        return ship;
    }

    public Build build() {
        return build;
    }

    public Design design() {
        return build.design();
    }

    public Loading loading() {
        return loading;
    }

    public Wash wash() {
        return wash;
    }

    public Track track() {
        return track;
    }

    /** Those that it carries now: the helm's, or else the preset's. A wreck has none. */
    public Sails sails() {
        return ship.get(Ship.BURNING) ? Sails.FURLED : helm.map(Helm::sails).orElse(ship.get(Ship.SAILS));
    }

    /** From −1, for a wind on the starboard beam, to 1, for one on the port beam. */
    public double trim() {
        return canvas.trim();
    }

    /** Those of the last step. */
    public List<Force> forces() {
        return Stream.of(floats.forces(), drag.forces(), Stream.of(canvas.force()))
                .flatMap(some -> some)
                .toList();
    }

    /** The mass of the water that the spheres displace, kg. */
    double displacedMass() {
        return floats.displacedMass();
    }

    /** As it is at the end of the last step. */
    public Motion motion() {
        Pose pose = body.pose;
        return new Motion(
                body.placeOf(MIDSHIPS, new Vector3d()),
                (Math.toDegrees(pose.heading()) + 360) % 360,
                Math.toDegrees(pose.pitch()),
                Math.toDegrees(pose.roll()),
                body.velocity.dot(body.ahead(new Vector3d())),
                pose.uprightness() < 0,
                grounding.isAground());
    }

    Carrier carrier() {
        return new Carrier(ship, placement(1, new Matrix4d()), design().length());
    }

    /** From the ship's frame to the world's; {@code progress} runs from 0, before the last step, to 1, after it. */
    Matrix4d placement(double progress, Matrix4d dest) {
        return dest.translation(before.position.lerp(body.pose.position, progress, new Vector3d()))
                .rotate(before.orientation.slerp(body.pose.orientation, progress, new Quaterniond()))
                .translate(loading.centreOfMass().negate(new Vector3d()));
    }

    /** Lays it on the waves, under way, where it would be so many seconds after passing the preset's position. */
    void launch(Elements elements, double seconds) {
        Pair position = ship.get(Ship.POSITION);
        double heading = Math.toRadians(ship.get(Ship.HEADING));
        body.pose.turnTo(heading, 0, 0);
        boolean sailing = ship.get(Ship.ORDERS) == Orders.COURSE;
        double speed = sailing ? drag.steadySpeed(canvas.drive(sails(), elements.usualWind())) : 0;
        Vector3d ahead = body.ahead(new Vector3d());
        Vector3d place = new Vector3d(position.first(), 0, position.second());
        place.fma(elements.clearRun(place, ahead, speed * seconds % LONGEST_PASSAGE, design()), ahead);
        ahead.mul(speed, body.velocity);

        Lie lie = Lie.of(loading, place, heading, elements.waves());
        body.pose.turnTo(heading, lie.pitch(), lie.roll());
        place.add(0, lie.level(), 0).sub(body.armTo(MIDSHIPS, new Vector3d()), body.pose.position);
        steering.holdHere();
        track.jumpTo(body);
        canvas.trim(elements.usualWind(), Double.POSITIVE_INFINITY);
        settle(elements);
    }

    /** Goes on from where the same ship was before an edit. */
    void takeOver(Vessel old) {
        body.pose.set(old.body.pose);
        old.body.placeOf(MIDSHIPS, body.pose.position).sub(body.armTo(MIDSHIPS, new Vector3d()));
        before.set(old.before);
        before.position.add(body.pose.position).sub(old.body.pose.position);
        body.velocity.set(old.body.velocity);
        body.spin.set(old.body.spin);
        steering.takeOver(old.steering);
        track.takeOver(old.track);
        canvas.takeOver(old.canvas);
        helm = old.helm;
    }

    /** How it would lie, where it is, on the waves as they are. */
    Lie lie(Waves waves) {
        return Lie.of(loading, body.pose.position, body.pose.heading(), waves);
    }

    /** Moves as its way of lying has, and keeps its own motion, so that no edit, however sudden, drops or drowns it. */
    void carryFrom(Lie old, Elements elements) {
        Lie lie = lie(elements.waves());
        for (Pose pose : List.of(body.pose, before)) {
            pose.position.y += lie.level() - old.level();
            pose.turnTo(
                    pose.heading(), pose.pitch() + lie.pitch() - old.pitch(), pose.roll() + lie.roll() - old.roll());
        }
        Pose carried = new Pose();
        carried.set(before);
        settle(elements);
        if (grounding.burial(elements.bed()) == 0) {
            before.set(carried);
        }
    }

    private void settle(Elements elements) {
        body.pose.position.y += Math.max(0, grounding.burial(elements.bed()) - 0.1 * design().draught());
        before.set(body.pose);
        floats.place(elements.waves());
        wash.place(elements.waves());
    }

    /** Whether it has sailed so far by itself that it should start again. */
    boolean hasMadeItsPassage() {
        Pair start = ship.get(Ship.POSITION);
        return helm.isEmpty() && body.pose.position.distance(start.first(), 0, start.second()) > 1.05 * LONGEST_PASSAGE;
    }

    void setHelm(Optional<Helm> hand) {
        if (hand.isPresent() != helm.isPresent()) {
            steering.holdHere();
        }
        helm = hand;
    }

    /** Moves on by some seconds, to the time that the waves have just been moved to. */
    void step(Elements elements, Splashes splashes, double seconds) {
        before.set(body.pose);
        floats.sense(elements.waves(), seconds);
        elements.air().field().at(body.placeOf(canvas.force().point(), new Vector3d()), wind);
        // Even a calm has a direction, which the yards are braced for.
        canvas.trim(wind.lengthSquared() > 0 ? wind : elements.usualWind(), seconds);
        boolean anchored = helm.isEmpty() && ship.get(Ship.ORDERS) == Orders.ANCHOR;
        double rudder = helm.map(Helm::rudder).orElse(0.0);
        double substep = seconds / SUBSTEPS;
        for (int i = 0; i < SUBSTEPS; i++) {
            floats.push(seconds - i * substep);
            drag.push(substep);
            grounding.push(elements.bed());
            canvas.push(anchored ? Sails.FURLED : sails(), wind);
            if (anchored) {
                steering.moor(floats.flow());
            } else {
                steering.steer(rudder, sails());
            }
            body.step(substep);
        }
        wash.step(elements.waves(), floats.flow(), splashes, seconds);
        track.step(body, seconds);
        if (ship.get(Ship.BURNING)) {
            Blaze.burn(this, splashes, seconds);
        }
    }
}
