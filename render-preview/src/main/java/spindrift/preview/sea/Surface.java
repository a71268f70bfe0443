package spindrift.preview.sea;

import java.util.List;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.RecursiveAction;
import spindrift.preview.Quality;

/** The sea as it is drawn: every cascade with its foam, stepped side by side on the machine's cores. */
public final class Surface {
    private final Waves waves;
    private List<Tile> tiles = List.of();
    private Job[] jobs = {};

    private double time;
    private double elapsed;
    private boolean developing;

    public Surface(Quality quality) {
        waves = Waves.all(quality);
    }

    public Waves waves() {
        return waves;
    }

    public List<Tile> tiles() {
        return tiles;
    }

    /** Tune it to a {@link Breaking} afterwards. Sets that it has not had before start with no foam. */
    public void tune(Spectrum spectrum) {
        waves.tune(spectrum);
        if (!waves.sets().equals(tiles.stream().map(Tile::waves).toList())) {
            tiles = waves.sets().stream().map(Tile::new).toList();
            jobs = tiles.stream().map(Job::new).toArray(Job[]::new);
        }
    }

    public void tune(Breaking breaking) {
        tiles.forEach(tile -> tile.foam().tune(breaking));
    }

    /** Moves on from the present time, keeping the foam. */
    public void advanceTo(double later) {
        run(later, later - time, false);
    }

    /** Jumps to any time, with foam as if the sea had been running. */
    public void seek(double when) {
        run(when, 0, true);
    }

    /** The share of the sea under foam. The cascades' foam overlaps at random. */
    public double whitecapCover() {
        double bare = 1;
        for (Tile tile : tiles) {
            bare *= 1 - tile.foam().cover();
        }
        return 1 - bare;
    }

    private void run(double when, double seconds, boolean develop) {
        time = when;
        elapsed = seconds;
        developing = develop;
        for (Job job : jobs) {
            job.reinitialize();
        }
        ForkJoinTask.invokeAll(jobs);
    }

    /** Reused for every frame, so that a step allocates nothing. */
    private final class Job extends RecursiveAction {
        private final Tile tile;

        Job(Tile tile) {
            this.tile = tile;
        }

        @Override
        protected void compute() {
            if (developing) {
                tile.foam().developUpTo(time);
            }
            tile.step(time, elapsed);
        }
    }
}
