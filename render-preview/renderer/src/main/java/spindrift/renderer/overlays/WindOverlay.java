package spindrift.renderer.overlays;

import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.Preset;
import spindrift.presets.form.Pair;
import spindrift.presets.wind.Guide;
import spindrift.presets.wind.Wind;
import spindrift.renderer.camera.CameraPose;
import spindrift.renderer.frame.FrameContext;
import spindrift.renderer.frame.LineBatch;
import spindrift.simulation.sea.WeatherZones;
import spindrift.simulation.sound.SoundSnapshot;
import spindrift.simulation.sound.Voice;
import spindrift.simulation.wind.Eddy;
import spindrift.simulation.wind.WindField;

/** Sketches the wind field, the emitters and the zones. */
record WindOverlay(FrameContext frame, LineBatch lines) {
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
        WindField field = frame.world().wind();
        CameraPose eye = frame.projection().cameraPose();
        double cell = Math.pow(2, Math.rint(Math.log(eye.detailRadius() / 6) / Math.log(2)));
        double height = frame.world().sea().state().height() / 2 + cell / 2;
        for (int row = -ARROWS; row <= ARROWS; row++) {
            for (int column = -ARROWS; column <= ARROWS; column++) {
                Vector3d place = eye.focus()
                        .div(cell, new Vector3d())
                        .round()
                        .add(column, 0, row)
                        .mul(cell);
                place.y = height + Math.max(0, frame.world().assets().bed().groundHeight(place.x, place.z));
                lines.arrow(place, field.forParticle(place, new Vector3d()).mul(cell / 20), AIR);
            }
        }
        for (Eddy eddy : field.eddies()) {
            facingCircle(eddy.centre(), eddy.radius(), VORTICLE);
            levelCircle(eddy.centre(), eddy.radius(), VORTICLE);
        }
    }

    /** Each is a pin, from which rings spread when it fires. */
    void emitters() {
        SoundSnapshot sound = frame.world().sound();
        sound.emitterPositions().forEach(place -> pin(place, 1, EMITTER));
        for (Voice voice : sound.voices()) {
            double age = (frame.world().time() - voice.event().time()) / FLASH_SECONDS;
            for (int ring = 1; ring <= 3 && age < 1 && voice.event().emitter() >= 0; ring++) {
                pin(voice.position(), ring * (0.6 + 2.5 * Math.max(0, age)), FLASH);
            }
        }
    }

    void zones() {
        Wind wind = frame.world().preset().get(Preset.WIND);
        for (WeatherZones.Disc zone : frame.world().sea().zones().discs()) {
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
        facingCircle(place, size * PIN * place.distance(frame.projection().position()), color);
    }

    private void facingCircle(Vector3dc centre, double radius, int color) {
        Quaterniondc eye = frame.projection().cameraPose().orientation();
        lines.circle(
                centre, eye.transform(new Vector3d(radius, 0, 0)), eye.transform(new Vector3d(0, radius, 0)), color);
    }

    private void levelCircle(Vector3dc centre, double radius, int color) {
        lines.circle(centre, new Vector3d(radius, 0, 0), new Vector3d(0, 0, radius), color);
    }
}
