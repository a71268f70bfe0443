package spindrift.preview.draw;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import spindrift.preview.gl.GlObject;
import spindrift.preview.gl.Owner;
import spindrift.preview.gl.Program;
import spindrift.preview.gl.Texture;
import spindrift.preview.sea.Band;
import spindrift.preview.sea.Cascade;
import spindrift.preview.sea.Tile;
import spindrift.preview.world.World;

/** The cascades on the GPU. */
final class SeaTextures implements GlObject {
    /** A grid coarser than these has dropped the cascade. */
    private static final int DISPLACEMENT_LEVELS = 4;

    private final Owner owner = new Owner();
    private final List<Texture> displacements = new ArrayList<>();
    private final List<Texture> surfaces = new ArrayList<>();
    private @Nullable World uploadedWorld;
    private long uploadedRevision;

    SeaTextures() {
        for (int i = 0; i < Band.COUNT; i++) {
            displacements.add(owner.own(
                    new Texture(Texture.Format.FLOATS, Texture.Use.TILE, 1, 1).withLevels(DISPLACEMENT_LEVELS)));
            surfaces.add(owner.own(new Texture(Texture.Format.BYTES, Texture.Use.TILE, 1, 1)));
        }
    }

    /** Uploads the world's surface, unless it is there already. */
    void update(World world) {
        if (world.equals(uploadedWorld) && world.revision() == uploadedRevision) {
            return;
        }
        uploadedWorld = world;
        uploadedRevision = world.revision();
        for (Tile tile : world.surface().tiles()) {
            Band band = tile.cascade().band();
            displacements.get(band.index()).resize(band.size(), band.size());
            displacements.get(band.index()).upload(tile.cascade().displacement());
            surfaces.get(band.index()).resize(band.size(), band.size());
            surfaces.get(band.index()).upload(tile.texels());
        }
    }

    /** Sets the uniforms of {@code cascades.glsl}. */
    void applyTo(Program program, World world) {
        for (Tile tile : world.surface().tiles()) {
            Cascade cascade = tile.cascade();
            Band band = cascade.band();
            String slot = "[" + band.index() + "]";
            program.set("displacementMaps" + slot, displacements.get(band.index()));
            program.set("surfaceMaps" + slot, surfaces.get(band.index()));
            double texelLevel = Math.log(band.tile() / band.size()) / Math.log(2);
            double shortestLevel = Math.log(band.shortestWave()) / Math.log(2);
            program.set("bands" + slot, 1 / band.tile(), band.size(), texelLevel, shortestLevel);
            double present = cascade.isFlat() ? 0 : 1;
            program.set("strengths" + slot, present * tile.range(), cascade.slopeVariance(), present, 0);
        }
    }

    @Override
    public void close() {
        owner.close();
    }
}
