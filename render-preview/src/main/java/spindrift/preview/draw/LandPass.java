package spindrift.preview.draw;

import java.util.List;
import spindrift.preview.gl.Geometry;
import spindrift.preview.gl.GlObject;
import spindrift.preview.gl.Owner;
import spindrift.preview.gl.Program;
import spindrift.preview.gl.Texture;
import spindrift.preview.gl.Variants;
import spindrift.preview.scenery.Land;

/** Draws the land above the water, or its mirror image. Like the water, it is first found and then shaded. */
final class LandPass implements GlObject {
    /** The land's cells are this many times as wide on screen as the water's, at the most. */
    private static final double COARSENESS = 2;

    private final Owner owner = new Owner();
    private final Screen screen = owner.own(new Screen());
    private final Variants finder = owner.own(new Variants("land.vert", "hit.frag"));
    private final Variants mirror = owner.own(new Variants("land.vert", "land-mirror.frag"));
    private final Variants shader = owner.own(new Variants("screen.vert", "land.frag"));
    private final Geometry square = owner.own(square());

    void find(Scene scene) {
        Lens lens = scene.lens();
        double cellAngle = COARSENESS * scene.world().quality().cellPixels() * lens.pixelAngle();
        double reach =
                Math.max(LandTiles.LEAST_REACH, (lens.shot().samples() > 1 ? 2 : 1) / (LandTiles.CELLS * cellAngle));
        scene.world()
                .scenery()
                .land()
                .ifPresent(land -> Matter.LAND.mark(() -> draw(scene, land, finder.use(), reach, false)));
    }

    void shade(Scene scene, Texture hits) {
        if (scene.world().scenery().land().isPresent()) {
            scene.applyTo(shader.use()).set("hits", hits);
            Matter.LAND.shade(screen);
        }
    }

    void drawMirrored(Scene scene) {
        scene.world()
                .scenery()
                .land()
                .ifPresent(land -> draw(scene, land, mirror.use("MIRRORED"), LandTiles.LEAST_REACH, true));
    }

    private void draw(Scene scene, Land land, Program program, double reach, boolean mirrored) {
        LandTiles tiles = new LandTiles(land.shore().terrain(), scene.lens(), reach, mirrored);
        scene.applyTo(program).set("overLand", tiles.eyeHeight());
        tiles.forEach(tile -> {
            program.set("tile", tile.x(), tile.z(), tile.size() / LandTiles.CELLS, 2 * reach * tile.size());
            square.drawTriangles(6 * LandTiles.CELLS * LandTiles.CELLS);
        });
    }

    private static Geometry square() {
        int side = LandTiles.CELLS + 1;
        float[] vertices = new float[2 * side * side];
        for (int i = 0; i < side * side; i++) {
            vertices[2 * i] = i % side;
            vertices[2 * i + 1] = Math.floorDiv(i, side);
        }
        return Geometry.of(List.of(2), vertices, Geometry.gridIndices(side, side));
    }

    @Override
    public void close() {
        owner.close();
    }
}
