package spindrift.simulation.assets;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import spindrift.simulation.coast.LoadedCoast;
import spindrift.simulation.io.NativeDecoders;
import spindrift.simulation.io.model.Mesh;
import spindrift.simulation.io.model.ModelDecoder;
import spindrift.simulation.io.sound.SoundClip;
import spindrift.simulation.sound.SoundBank;

/** Loads {@link WorldAssets}, and caches each part until its settings or its file change. For use by one thread. */
public final class WorldAssetLoader {
    private final CoastLoader coasts = new CoastLoader();
    private final AssetCache<String, Mesh> models = new AssetCache<>(file -> file, WorldAssetLoader::readModel);
    private final AssetCache<SoundBank.FileKey, SoundClip> sounds = new AssetCache<>(
            SoundBank.FileKey::reference, key -> LoadResult.read("sound", key.reference(), key.role()::read));

    public WorldAssets load(WorldAssets.Request request) {
        List<String> problems = new ArrayList<>();
        return load(
                request,
                request.coast().flatMap(coast -> coasts.load(coast, request.surfBearings(), problems::add)),
                problems);
    }

    /** The same, but a coast whose maps are not ready gets coarse ones. */
    public WorldAssets loadQuickly(WorldAssets.Request request) {
        List<String> problems = new ArrayList<>();
        return load(
                request,
                request.coast().flatMap(coast -> coasts.loadQuickly(coast, request.surfBearings(), problems::add)),
                problems);
    }

    private WorldAssets load(WorldAssets.Request request, Optional<LoadedCoast> coast, List<String> problems) {
        Map<String, Mesh> meshes = models.loadAll(request.models());
        SoundBank bank = new SoundBank(sounds.loadAll(request.sounds()));
        problems.addAll(models.problems());
        problems.addAll(sounds.problems());
        return new WorldAssets(coast, meshes, bank, Optional.empty(), List.copyOf(problems));
    }

    private static LoadResult<Mesh> readModel(String file) {
        return LoadResult.readWithWarnings(
                "ship's model",
                file,
                (reference, warnings) ->
                        NativeDecoders.find(ModelDecoder.class, "a 3D model").read(reference, warnings));
    }
}
