package spindrift.renderer.assets;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import spindrift.presets.coast.ProbeBox;
import spindrift.renderer.land.PlantInstance;
import spindrift.renderer.occlusion.ProbeGrid;
import spindrift.renderer.occlusion.ProbeLayout;
import spindrift.renderer.occlusion.SkyOcclusion;
import spindrift.simulation.coast.Terrain;

/** Computes the boxes of sky occlusion probes, coarse first, and keeps each until it or the land changes. */
final class ProbeLoader {
    private final Map<ProbeLayout, ProbeGrid> computed = new HashMap<>();
    private Optional<Occluders> occluders = Optional.empty();
    private SkyOcclusion current = SkyOcclusion.NONE;

    private record Occluders(Terrain terrain, List<PlantInstance> trees) {}

    /** Returns the latest probes, which may be coarse or belong to an earlier edit. */
    SkyOcclusion current() {
        return current;
    }

    /** Computes what is missing of the boxes, and tells {@code progress} the fraction that is done. */
    void compute(List<ProbeBox> boxes, Terrain terrain, List<PlantInstance> trees, DoubleConsumer progress) {
        Optional<Occluders> now = Optional.of(new Occluders(terrain, trees));
        if (!now.equals(occluders)) {
            computed.clear();
            occluders = now;
        }
        List<ProbeLayout> fine = boxes.stream().map(ProbeLayout::of).toList();
        List<ProbeLayout> first = fine.stream()
                .map(layout -> computed.containsKey(layout) ? layout : layout.coarse())
                .toList();
        List<ProbeLayout> needed =
                Stream.concat(first.stream(), fine.stream()).distinct().toList();
        computed.keySet().retainAll(needed);
        double total = needed.stream().mapToInt(ProbeLayout::count).sum();
        for (List<ProbeLayout> pass : List.of(first, fine)) {
            List<ProbeGrid> grids = new ArrayList<>();
            for (ProbeLayout layout : pass) {
                int done =
                        computed.keySet().stream().mapToInt(ProbeLayout::count).sum();
                DoubleConsumer inBox = fraction -> progress.accept((done + fraction * layout.count()) / total);
                grids.add(computed.computeIfAbsent(layout, unused -> ProbeGrid.compute(layout, terrain, trees, inBox)));
            }
            current = new SkyOcclusion(grids);
        }
    }
}
