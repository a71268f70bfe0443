package spindrift.renderer.overlays;

import java.util.Comparator;
import java.util.List;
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

/** Draws the wind field, the emitters and the zones as lines. */
record WindOverlay(FrameContext frame, LineBatch lines) {
    private static final int WIND_COLOR = 0xe8f4ff;
    private static final int EDDY_COLOR = 0xc792ff;
    private static final int EMITTER_COLOR = 0x8fd6a8;
    private static final int SELECTED_COLOR = 0xff7a1f;
    private static final int FLASH_COLOR = 0xffe84d;
    private static final int ZONE_COLOR = 0xffb454;
    private static final int BLEND_COLOR = 0x9a7440;

    /** The number of arrows from the centre of the field to its edge. */
    private static final int ARROWS = 7;

    private static final double FLASH_SECONDS = 0.9;

    /** Only the nearest emitters are marked, and only the newest sounds flash. */
    private static final int MAX_MARKERS = 64;

    private static final int MAX_FLASHES = 16;

    /** A marker's radius, in radians. */
    private static final double MARKER_ANGLE = 0.009;

    /** Draws arrows on a grid that is fixed in the world. In a wind of 20 m/s they are one cell long. */
    void drawField() {
        WindField drawField = frame.world().wind();
        CameraPose camera = frame.projection().cameraPose();
        double cell = Math.pow(2, Math.rint(Math.log(camera.detailRadius() / 6) / Math.log(2)));
        double height = frame.world().sea().state().height() / 2 + cell / 2;
        for (int row = -ARROWS; row <= ARROWS; row++) {
            for (int column = -ARROWS; column <= ARROWS; column++) {
                Vector3d position = camera.focus()
                        .div(cell, new Vector3d())
                        .round()
                        .add(column, 0, row)
                        .mul(cell);
                position.y = height + Math.max(0, frame.world().assets().bed().groundHeight(position.x, position.z));
                lines.arrow(
                        position,
                        drawField.forParticle(position, new Vector3d()).mul(cell / 20),
                        WIND_COLOR);
            }
        }
        for (Eddy eddy : drawField.eddies()) {
            facingCircle(eddy.centre(), eddy.radius(), EDDY_COLOR);
            horizontalCircle(eddy.centre(), eddy.radius(), EDDY_COLOR);
        }
    }

    /** Draws a marker for each emitter, from which rings spread when it fires. */
    void drawEmitters() {
        SoundSnapshot sound = frame.world().sound();
        Comparator<Vector3dc> nearestFirst =
                Comparator.comparingDouble(frame.projection().position()::distanceSquared);
        sound.emitterPositions().stream()
                .map(SoundSnapshot.Position::point)
                .distinct()
                .sorted(nearestFirst)
                .limit(MAX_MARKERS)
                .forEach(position -> marker(position, 1, EMITTER_COLOR));
        sound.emitterPositions().stream()
                .filter(position ->
                        position.emitter() == frame.settings().overlaySettings().selectedEmitter())
                .forEach(position -> {
                    marker(position.point(), 1, SELECTED_COLOR);
                    marker(position.point(), 2, SELECTED_COLOR);
                });
        List<Voice> voices = sound.voices();
        for (Voice voice : voices.subList(Math.max(0, voices.size() - MAX_FLASHES), voices.size())) {
            double age = (frame.world().time() - voice.event().time()) / FLASH_SECONDS;
            for (int ring = 1; ring <= 3 && age < 1 && voice.event().emitter() >= 0; ring++) {
                marker(voice.position(), ring * (0.6 + 2.5 * Math.max(0, age)), FLASH_COLOR);
            }
        }
    }

    void drawZones() {
        Wind wind = frame.world().preset().get(Preset.WIND);
        for (WeatherZones.Disc zone : frame.world().sea().zones().discs()) {
            Vector3d centre = new Vector3d(zone.x(), 0, zone.z());
            horizontalCircle(centre, zone.radius(), ZONE_COLOR);
            horizontalCircle(centre, zone.radius() + zone.blend(), BLEND_COLOR);
            marker(centre, 1.5, ZONE_COLOR);
        }
        Pair target = wind.get(Wind.GUIDE).get(Guide.TARGET);
        if (wind.get(Wind.GUIDE).get(Guide.ON)) {
            marker(new Vector3d(target.first(), 0, target.second()), 1.5, WIND_COLOR);
        }
    }

    void marker(Vector3dc position, double size, int color) {
        facingCircle(
                position,
                size * MARKER_ANGLE * position.distance(frame.projection().position()),
                color);
    }

    private void facingCircle(Vector3dc centre, double radius, int color) {
        Quaterniondc camera = frame.projection().cameraPose().orientation();
        lines.circle(
                centre,
                camera.transform(new Vector3d(radius, 0, 0)),
                camera.transform(new Vector3d(0, radius, 0)),
                color);
    }

    private void horizontalCircle(Vector3dc centre, double radius, int color) {
        lines.circle(centre, new Vector3d(radius, 0, 0), new Vector3d(0, 0, radius), color);
    }
}
