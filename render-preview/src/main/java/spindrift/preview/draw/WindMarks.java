package spindrift.preview.draw;

import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.Preset;
import spindrift.presets.form.Pair;
import spindrift.presets.wind.Guide;
import spindrift.presets.wind.Wind;
import spindrift.preview.camera.Eye;
import spindrift.preview.sea.Zones;
import spindrift.preview.wind.Eddy;
import spindrift.preview.wind.Emitters;
import spindrift.preview.wind.Voice;
import spindrift.preview.wind.WindField;

/** Sketches the wind field, the emitters and the zones. */
record WindMarks(Scene scene, Sketch sketch) {
    private static final int AIR = 0xe8f4ff;
    private static final int VORTICLE = 0xc792ff;
    private static final int EMITTER = 0x8fd6a8;
    private static final int FLASH = 0xffe84d;
    private static final int ZONE = 0xffb454;
    private static final int BLEND = 0x9a7440;

    /** Arrows from the middle of the field to its edge. */
    private static final int ARROWS = 7;

    private static final double FLASH_SECONDS = 0.9;

    /** A pin's radius, as an angle. */
    private static final double PIN = 0.009;

    /** The arrows stand on a grid that is fixed in the world, and are as long as it is wide in a wind of 20 m/s. */
    void field() {
        WindField field = scene.world().fleet().air().field();
        Eye eye = scene.lens().eye();
        double cell = Math.pow(2, Math.rint(Math.log(eye.reach() / 6) / Math.log(2)));
        double height = scene.world().seaState().height() / 2 + cell / 2;
        for (int row = -ARROWS; row <= ARROWS; row++) {
            for (int column = -ARROWS; column <= ARROWS; column++) {
                Vector3d place = eye.focus()
                        .div(cell, new Vector3d())
                        .round()
                        .add(column, 0, row)
                        .mul(cell);
                place.y = height + Math.max(0, scene.world().scenery().bed().groundHeight(place.x, place.z));
                sketch.arrow(place, field.forParticle(place, new Vector3d()).mul(cell / 20), AIR);
            }
        }
        for (Eddy eddy : field.eddies()) {
            facingCircle(eddy.centre(), eddy.radius(), VORTICLE);
            levelCircle(eddy.centre(), eddy.radius(), VORTICLE);
        }
    }

    /** Each is a pin, from which rings spread when it fires. */
    void emitters() {
        Emitters emitters = scene.world().fleet().air().emitters();
        emitters.places().forEach(place -> pin(place, 1, EMITTER));
        for (Voice voice : emitters.voices()) {
            double age = (scene.world().time() - voice.cue().time()) / FLASH_SECONDS;
            for (int ring = 1; ring <= 3 && age < 1 && voice.cue().emitter() >= 0; ring++) {
                pin(voice.position(), ring * (0.6 + 2.5 * Math.max(0, age)), FLASH);
            }
        }
    }

    void zones() {
        Wind wind = scene.world().preset().get(Preset.WIND);
        for (Zones.Disc zone : scene.world().zones().discs()) {
            Vector3d centre = new Vector3d(zone.x(), 0, zone.z());
            levelCircle(centre, zone.radius(), ZONE);
            levelCircle(centre, zone.radius() + zone.blend(), BLEND);
            pin(centre, 1.5, ZONE);
        }
        Pair target = wind.get(Wind.GUIDE).get(Guide.TARGET);
        if (wind.get(Wind.GUIDE).get(Guide.ON)) {
            pin(new Vector3d(target.first(), 0, target.second()), 1.5, AIR);
        }
    }

    private void pin(Vector3dc place, double size, int color) {
        facingCircle(place, size * PIN * place.distance(scene.lens().position()), color);
    }

    private void facingCircle(Vector3dc centre, double radius, int color) {
        Quaterniondc eye = scene.lens().eye().orientation();
        sketch.circle(
                centre, eye.transform(new Vector3d(radius, 0, 0)), eye.transform(new Vector3d(0, radius, 0)), color);
    }

    private void levelCircle(Vector3dc centre, double radius, int color) {
        sketch.circle(centre, new Vector3d(radius, 0, 0), new Vector3d(0, 0, radius), color);
    }
}
