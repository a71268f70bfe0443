package spindrift.renderer.assets;

import java.util.List;
import java.util.Optional;
import spindrift.renderer.occlusion.SkyOcclusion;
import spindrift.renderer.scatter.SpawnerScatter;

/**
 * The settled scatter and the sky occlusion of a coast.
 *
 * @param scatters one for each spawner, once all is computed
 * @param progress what is still being computed; until it is empty, the rest may be coarse or belong to an earlier edit
 */
public record ScatterAndProbes(List<SpawnerScatter> scatters, SkyOcclusion occlusion, Optional<Progress> progress) {
    public static final ScatterAndProbes NONE = new ScatterAndProbes(List.of(), SkyOcclusion.NONE, Optional.empty());

    /** A task in the artist's words, and the fraction of it that is done. */
    public record Progress(String task, double fraction) {}
}
