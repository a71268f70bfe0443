package spindrift.simulation.sea;

import java.util.List;
import java.util.concurrent.RecursiveAction;
import org.jspecify.annotations.Nullable;
import spindrift.preview.Quality;

/** The sea as it is drawn: every cascade with its foam, stepped in parallel. */
public final class SeaSurface {
    private final WaveField waves;
    private List<CascadeMaps> cascadeMaps = List.of();
    private @Nullable WaveSpectrum spectrum;
    private Job[] jobs = {};

    private double time;
    private double elapsed;
    private boolean warmingUp;

    public SeaSurface(Quality quality) {
        waves = WaveField.all(quality);
    }

    public WaveField waves() {
        return waves;
    }

    public List<CascadeMaps> cascadeMaps() {
        return cascadeMaps;
    }

    /** Takes new waves and foam settings, which show from the next step. A cascade that is new starts with no foam. */
    public void edit(WaveSpectrum edited, WaveBreaking breaking) {
        if (!edited.equals(spectrum)) {
            spectrum = edited;
            waves.setSpectrum(edited);
        }
        if (!waves.cascades()
                .equals(cascadeMaps.stream().map(CascadeMaps::cascade).toList())) {
            cascadeMaps = waves.cascades().stream().map(CascadeMaps::new).toList();
            jobs = cascadeMaps.stream().map(Job::new).toArray(Job[]::new);
        }
        cascadeMaps.forEach(maps -> maps.foam().setBreaking(breaking));
    }

    /** Moves on from the current time, and keeps the foam. */
    public void advanceTo(double later) {
        advanceTo(later, () -> {});
    }

    /** The same, while this thread does other work, which must not touch the surface. */
    public void advanceTo(double later, Runnable meanwhile) {
        run(later, later - time, false, meanwhile);
    }

    /** Jumps to any time, with foam as if the sea had been running. */
    public void seek(double when) {
        seek(when, () -> {});
    }

    /** The same, while this thread does other work, which must not touch the surface. */
    public void seek(double when, Runnable meanwhile) {
        run(when, 0, true, meanwhile);
    }

    /** Returns the fraction of the sea under foam. The cascades' foam overlaps at random. */
    public double whitecapCover() {
        double bare = 1;
        for (CascadeMaps maps : cascadeMaps) {
            bare *= 1 - maps.foam().cover();
        }
        return 1 - bare;
    }

    private void run(double when, double seconds, boolean warmUp, Runnable meanwhile) {
        time = when;
        elapsed = seconds;
        warmingUp = warmUp;
        for (Job job : jobs) {
            job.reinitialize();
            job.fork();
        }
        try {
            meanwhile.run();
        } finally {
            // Joining the last first lets this thread take the jobs that no other has started.
            for (int i = jobs.length - 1; i >= 0; i--) {
                jobs[i].join();
            }
        }
    }

    /** Steps one cascade. It is reused for every frame, so that a step allocates nothing. */
    private final class Job extends RecursiveAction {
        private final CascadeMaps maps;

        Job(CascadeMaps maps) {
            this.maps = maps;
        }

        @Override
        protected void compute() {
            if (warmingUp) {
                maps.foam().warmUpTo(time);
            }
            maps.step(time, elapsed);
        }
    }

    public List<CascadeSnapshot> snapshotCascades() {
        return cascadeMaps.stream().map(CascadeMaps::snapshot).toList();
    }

    public List<CascadeRules> cascadeRules() {
        return cascadeMaps.stream().map(maps -> maps.foam().rules()).toList();
    }
}
