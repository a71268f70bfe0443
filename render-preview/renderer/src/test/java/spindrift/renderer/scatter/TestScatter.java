package spindrift.renderer.scatter;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import spindrift.presets.coast.Spawner;
import spindrift.presets.form.Range;
import spindrift.renderer.codecs.AssimpDecoder;
import spindrift.simulation.coast.Heightmap;
import spindrift.simulation.coast.Terrain;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.math.FloatGrid;

/** Ground, models and scatters for tests. */
public final class TestScatter {
    /** The height of {@link #slope} at x = 0, m. */
    public static final double GROUND = 300;

    private static final double SIZE = 400;

    private TestScatter() {}

    /** Returns a plane that rises along x. */
    public static Terrain slope(double degrees) {
        double rise = SIZE / 2 * Math.tan(Math.toRadians(degrees));
        return new Terrain(
                new Heightmap(FloatGrid.of(2, 2, (x, z) -> x), 1), SIZE, new Range(GROUND - rise, GROUND + rise));
    }

    /** Writes an OBJ cube, which is not centred and not 1 m long, and returns a spawner of such cubes with sides of 1 m. */
    public static Spawner cubes(Path folder, int count) throws IOException {
        Path file = Files.writeString(folder.resolve("cube.obj"), """
                v 0 0 0
                v 5 0 0
                v 5 5 0
                v 0 5 0
                v 0 0 5
                v 5 0 5
                v 5 5 5
                v 0 5 5
                f 4 3 2 1
                f 5 6 7 8
                f 1 2 6 5
                f 2 3 7 6
                f 3 4 8 7
                f 4 1 5 8
                """);
        return Spawner.FORM
                .defaults()
                .with(Spawner.MODEL, file.toString())
                .with(Spawner.COUNT, (double) count)
                .with(Spawner.VARIATION, 0.0)
                .with(Spawner.DRIFTWOOD, 0.0)
                .with(Spawner.STONES, 0.0)
                .with(Spawner.WEED, 0.0);
    }

    public static Scatter settle(Spawner spawner, Terrain terrain, Scatter... earlier) throws AssetException {
        String model = spawner.get(Spawner.MODEL);
        PieceShapes shapes = model.isEmpty()
                ? PieceShapes.BUILT_IN
                : PieceShapes.withModel(new AssimpDecoder().read(model, warning -> {}));
        Settling settling = Settling.of(Drop.of(spawner), shapes, terrain, List.of(earlier));
        return new Scatter(settling.run((fraction, pieces) -> {}), shapes, terrain);
    }
}
