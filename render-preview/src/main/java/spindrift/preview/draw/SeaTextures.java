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
import spindrift.preview.sea.Reel;
import spindrift.preview.sea.SeaState;
import spindrift.preview.sea.Tile;
import spindrift.preview.sea.WaveSet;
import spindrift.preview.world.World;

/** The cascades on the GPU. */
final class SeaTextures implements GlObject {

    private final Owner owner = new Owner();
    private final List<Texture> displacements = new ArrayList<>();
    private final TextureStack surfaces = owner.own(new TextureStack(Band.COUNT));
    private final BakedTextures baked = owner.own(new BakedTextures());
    private @Nullable World uploadedWorld;
    private long uploadedRevision;

    SeaTextures() {
        for (int i = 0; i < Band.COUNT; i++) {
            displacements.add(owner.own(new Texture(Texture.Format.FLOATS, Texture.Use.TILE, 1, 1)));
        }
    }

    /** Uploads the world's surface, unless it is there already. */
    void update(World world) {
        if (world.equals(uploadedWorld) && world.revision() == uploadedRevision) {
            return;
        }
        uploadedWorld = world;
        uploadedRevision = world.revision();
        List<Reel> reels = world.seaState().reels();
        baked.update(reels, world.time());
        for (int slot = 0; slot < Band.COUNT; slot++) {
            Tile tile = tileIn(slot, world);
            int size = tile.waves().band().size();
            surfaces.upload(slot, size, tile.texels());
            // The last cascade is too fine to move the grid.
            if (reels.isEmpty() && slot < Band.COUNT - 1) {
                displacements.get(slot).resize(size, size);
                displacements.get(slot).upload(tile.waves().displacement());
            }
        }
    }

    /** A bake has fewer sets than there are slots, and its last fills the rest. */
    private static Tile tileIn(int slot, World world) {
        List<Tile> tiles = world.surface().tiles();
        return tiles.get(Math.min(slot, tiles.size() - 1));
    }

    private void applySlot(Program program, int slot, World world) {
        Tile tile = tileIn(slot, world);
        WaveSet waves = tile.waves();
        Band band = waves.band();
        boolean own = slot == band.index();
        // As a game would, the finest slot shrinks a bake's last set to the ripples that it is too coarse for.
        double shrink = own ? 1 : band.longestWave() / band.shortestWave();
        double present = !waves.isFlat() && (own || slot == Band.COUNT - 1) ? 1 : 0;

        double metres = band.tile() / shrink;
        double texelLevel = Math.log(metres / band.size()) / Math.log(2);
        double shortestLevel = Math.log(band.shortestWave() / shrink) / Math.log(2);
        String index = "[" + slot + "]";
        program.set("displacementMaps" + index, displacements.get(slot));
        program.set("bands" + index, 1 / metres, band.size(), texelLevel, shortestLevel);
        program.set("foamShares" + index, own ? tile.foamShare() : 0);
        program.set(
                "strengths" + index,
                present * tile.range(),
                present * waves.slopeVariance(),
                present,
                waves.isFlat() ? 1 : shrink / waves.fullDepth());
    }

    /** Sets the uniforms of {@code cascades.glsl} and of the shaders that read the cascades. */
    void applyTo(Program program, World world) {
        for (int slot = 0; slot < Band.COUNT; slot++) {
            applySlot(program, slot, world);
        }
        baked.applyTo(program);
        SeaState state = world.seaState();

        program.set("waveHeight", state.height());
        program.set("choppiness", state.choppiness());
        program.set("surfaceMaps", surfaces);
        program.set("downsea", state.downsea().x(), state.downsea().y());
        program.set("surfShares", surfShares(world.surface().tiles()));
        // The wind raises ripples finer than any cascade: about a sixth of the slope variance of a real sea.
        double wind = Beaufort.slopeVariance(world.preset().get(Preset.FORCE)) - Beaufort.slopeVariance(0);
        program.set("finestVariance", wind / 6 * Math.min(1, state.ripples()) * Math.min(1, 10 * state.height()));
    }

    private static Vector3d surfShares(List<Tile> tiles) {
        Vector3d shares = new Vector3d();
        for (int i = 0; i < Math.min(3, tiles.size()); i++) {
            shares.setComponent(i, tiles.get(i).waves().heightVariance());
        }
        return shares.div(shares.length() + 1e-12);
    }

    @Override
    public void close() {
        owner.close();
    }
}
