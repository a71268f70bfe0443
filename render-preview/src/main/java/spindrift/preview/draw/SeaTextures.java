package spindrift.preview.draw;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import spindrift.presets.Beaufort;
import spindrift.presets.Preset;
import spindrift.preview.gl.GlObject;
import spindrift.preview.gl.Owner;
import spindrift.preview.gl.Program;
import spindrift.preview.gl.Texture;
import spindrift.preview.gl.TextureStack;
import spindrift.preview.sea.Band;
import spindrift.preview.sea.Cascade;
import spindrift.preview.sea.SeaState;
import spindrift.preview.sea.Tile;
import spindrift.preview.world.World;

/** The cascades on the GPU. */
final class SeaTextures implements GlObject {
    /** A grid coarser than these has dropped the cascade. */
    private static final int DISPLACEMENT_LEVELS = 4;

    private final Owner owner = new Owner();
    private final List<Texture> displacements = new ArrayList<>();
    private final TextureStack surfaces = owner.own(new TextureStack(Band.COUNT));
    private @Nullable World uploadedWorld;
    private long uploadedRevision;

    SeaTextures() {
        for (int i = 0; i < Band.COUNT; i++) {
            displacements.add(owner.own(
                    new Texture(Texture.Format.FLOATS, Texture.Use.TILE, 1, 1).withLevels(DISPLACEMENT_LEVELS)));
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
            surfaces.upload(band.index(), band.size(), tile.texels());
        }
    }

    /** Sets the uniforms of {@code cascades.glsl} and of the shaders that read the cascades. */
    void applyTo(Program program, World world) {
        for (Tile tile : world.surface().tiles()) {
            Cascade cascade = tile.cascade();
            Band band = cascade.band();
            String slot = "[" + band.index() + "]";
            program.set("displacementMaps" + slot, displacements.get(band.index()));

            double texelLevel = Math.log(band.tile() / band.size()) / Math.log(2);
            double shortestLevel = Math.log(band.shortestWave()) / Math.log(2);
            program.set("bands" + slot, 1 / band.tile(), band.size(), texelLevel, shortestLevel);
            program.set("foamShares" + slot, tile.foamShare());
            double present = cascade.isFlat() ? 0 : 1;
            program.set(
                    "strengths" + slot,
                    present * tile.range(),
                    cascade.slopeVariance(),
                    present,
                    cascade.isFlat() ? 1 : 1 / cascade.fullDepth());
        }
        SeaState state = world.seaState();
        double direction = Math.toRadians(state.direction());
        program.set("waveHeight", state.height());
        program.set("choppiness", state.choppiness());
        program.set("surfaceMaps", surfaces);
        program.set("downsea", -Math.sin(direction), Math.cos(direction));
        program.set("surfShares", surfShares(world.surface().tiles()));
        // The wind raises ripples finer than any cascade: about a sixth of the slope variance of a real sea.
        double wind = Beaufort.slopeVariance(world.preset().get(Preset.FORCE)) - Beaufort.slopeVariance(0);
        program.set("finestVariance", wind / 6 * Math.min(1, state.ripples()) * Math.min(1, 10 * state.height()));
    }

    private static Vector3d surfShares(List<Tile> tiles) {
        Vector3d shares = new Vector3d();
        for (int i = 0; i < 3; i++) {
            shares.setComponent(i, tiles.get(i).cascade().heightVariance());
        }
        return shares.div(shares.length() + 1e-12);
    }

    @Override
    public void close() {
        owner.close();
    }
}
