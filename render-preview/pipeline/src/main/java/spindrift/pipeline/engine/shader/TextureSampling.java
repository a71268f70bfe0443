package spindrift.pipeline.engine.shader;

import java.util.Set;

/** How each texture is sampled. In an engine the shader says so, not the texture. The default is linear and clamped. */
final class TextureSampling {
    private static final Set<String> TILING =
            Set.of("foamMaps", "patchNoise", "groundNoise", "gustMap", "cloudNoise", "cloudDome", "panorama");

    private static final Set<String> UNFILTERED = Set.of("phases", "amplitudesBefore", "amplitudesAfter");

    private TextureSampling() {}

    static boolean repeats(String texture) {
        return TILING.contains(texture);
    }

    static boolean isFiltered(String texture) {
        return !UNFILTERED.contains(texture);
    }
}
