package spindrift.renderer.land;

import java.util.List;
import spindrift.renderer.frame.FrameContext;
import spindrift.renderer.frame.Projection;
import spindrift.renderer.frame.StencilId;
import spindrift.renderer.gl.FullScreenTriangle;
import spindrift.renderer.gl.GlObject;
import spindrift.renderer.gl.GlResources;
import spindrift.renderer.gl.ShaderProgram;
import spindrift.renderer.gl.ShaderVariants;
import spindrift.renderer.gl.Texture;
import spindrift.renderer.gl.VertexArray;

/** Draws the land above the water, and its reflection. Like the water, it goes through the G-buffer. */
public final class TerrainPass implements GlObject {
    /** The land's cells are at most this many times as wide on screen as the water's. */
    private static final double CELL_SIZE_RATIO = 2;

    private final GlResources resources = new GlResources();
    private final FullScreenTriangle screen = resources.add(new FullScreenTriangle());
    private final ShaderVariants geometryShader =
            resources.add(new ShaderVariants("land/terrain.vert", "frame/gbuffer.frag"));
    private final ShaderVariants reflectionShader =
            resources.add(new ShaderVariants("land/terrain.vert", "land/terrain-reflection.frag"));
    private final ShaderVariants shader = resources.add(new ShaderVariants("gl/full-screen.vert", "land/terrain.frag"));
    private final VertexArray tileMesh = resources.add(tileMesh());

    public void drawGeometry(FrameContext frame, LandAssets land) {
        Projection projection = frame.projection();
        double cellAngle = CELL_SIZE_RATIO * frame.world().quality().cellPixels() * projection.pixelAngle();
        double splitDistance = Math.max(
                TerrainQuadtree.MIN_SPLIT_DISTANCE,
                (projection.settings().samples() > 1 ? 2 : 1) / (TerrainQuadtree.CELLS * cellAngle));
        StencilId.LAND.write(() -> draw(frame, land, geometryShader.use(), splitDistance, false));
    }

    public void shade(FrameContext frame, Texture gBuffer) {
        frame.applyTo(shader.use(
                        frame.lighting().cloudShadows().macro(), frame.skyProbesMacro(), frame.landViewMacro()))
                .set("gBuffer", gBuffer);
        StencilId.LAND.shade(screen);
    }

    public void drawReflection(FrameContext frame, LandAssets land) {
        draw(
                frame,
                land,
                reflectionShader.use("REFLECTION", frame.skyProbesMacro()),
                TerrainQuadtree.MIN_SPLIT_DISTANCE,
                true);
    }

    private void draw(
            FrameContext frame, LandAssets land, ShaderProgram program, double splitDistance, boolean reflected) {
        TerrainQuadtree tiles =
                new TerrainQuadtree(land.shore().terrain(), frame.projection(), splitDistance, reflected);
        frame.applyTo(program).set("cameraAltitude", tiles.cameraAltitude());
        tiles.forEach(tile -> {
            program.set("tile.corner", tile.x(), tile.z());
            program.set("tile.cellSize", tile.size() / TerrainQuadtree.CELLS);
            program.set("tile.morphDistance", 2 * splitDistance * tile.size());
            tileMesh.drawTriangles(6 * TerrainQuadtree.CELLS * TerrainQuadtree.CELLS);
        });
    }

    private static VertexArray tileMesh() {
        int side = TerrainQuadtree.CELLS + 1;
        float[] vertices = new float[2 * side * side];
        for (int i = 0; i < side * side; i++) {
            vertices[2 * i] = i % side;
            vertices[2 * i + 1] = Math.floorDiv(i, side);
        }
        return VertexArray.of(List.of(2), vertices, VertexArray.gridIndices(side, side));
    }

    @Override
    public void close() {
        resources.close();
    }
}
