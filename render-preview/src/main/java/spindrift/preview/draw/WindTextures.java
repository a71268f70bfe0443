package spindrift.preview.draw;

import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;
import spindrift.presets.Beaufort;
import spindrift.presets.Preset;
import spindrift.presets.wind.Wind;
import spindrift.preview.gl.GlObject;
import spindrift.preview.gl.Program;
import spindrift.preview.gl.Texture;
import spindrift.preview.gl.Upload;
import spindrift.preview.sea.Zones;
import spindrift.preview.wind.WindField;
import spindrift.preview.world.World;

/** The wind field and the zones, as shaders take them. */
final class WindTextures implements GlObject {
    private static final int SIZE = 128;

    /** The air's travel is wrapped here, m, to keep a float exact. Rain hides the jump. */
    private static final double LONGEST_TRAVEL = 20_000;

    private final Texture patches = new Texture(Texture.Format.BYTES, Texture.Use.TILE, SIZE, SIZE);
    private final int[] texels = new int[SIZE * SIZE];

    /** A texel holds half the factor on the main wind. */
    private final Upload<WindField.Pattern> upload = new Upload<>(pattern -> {
        Arrays.setAll(texels, i ->
                (int) (127.5 * pattern.at((i % SIZE + 0.5) / SIZE, (Math.floorDiv(i, SIZE) + 0.5) / SIZE)));
        patches.upload(texels);
    });

    void update(World world) {
        upload.require(world.fleet().air().field().pattern());
    }

    /** Sets the uniforms of {@code wind.glsl} and {@code zones.glsl}. */
    void applyTo(Program program, World world) {
        WindField field = world.fleet().air().field();
        double lag = world.fleet().lag();
        double from = Math.toRadians(world.preset().get(Preset.WIND).get(Wind.DIRECTION));
        Vector3d travel = field.travel(lag);
        Vector3d corner = field.patchCorner(lag);
        program.set("downwind", -Math.sin(from), Math.cos(from));
        program.set(
                "wind",
                field.speed() * field.downwind().x(),
                field.speed() * field.downwind().z());
        program.set("windTravel", travel.x % LONGEST_TRAVEL, travel.z % LONGEST_TRAVEL);
        program.set("gustMap", patches);
        double usual = Beaufort.windSpeed(world.preset().get(Preset.FORCE));
        program.set(
                "gustTile",
                corner.x % field.patchTile(),
                corner.z % field.patchTile(),
                field.patchTile(),
                (field.speed() + 1) / (usual + 1));

        List<Zones.Disc> discs = world.zones().discs();
        program.set("zoneCount", discs.size());
        for (int i = 0; i < discs.size(); i++) {
            Zones.Disc disc = discs.get(i);
            program.set("zones[" + i + "]", disc.x(), disc.z(), disc.radius(), disc.blend());
            program.set("zoneWaves[" + i + "]", disc.waves());
        }
    }

    @Override
    public void close() {
        patches.close();
    }
}
