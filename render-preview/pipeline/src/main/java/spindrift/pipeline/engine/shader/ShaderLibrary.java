package spindrift.pipeline.engine.shader;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Some functions of the editor's shaders with all that they need, for an engine's own shader to call.
 *
 * @param file the GLSL file that has or includes them. A function in it replaces an included one of the same name, which is
 *     how an engine's textures take the place of the editor's
 * @param functions the names that the engine's shader uses
 */
public record ShaderLibrary(String name, String file, Set<String> defines, List<String> functions) {
    private static final List<String> WATER = List.of(
            "displacementAt",
            "wakeHeightAt",
            "gatherInputs",
            "logFootprintOf",
            "shadeWater",
            "reflectionDirection",
            "reflectionBlur",
            "sunSpecular",
            "skyResponse",
            "skyVisibilityAt",
            "sunResponse",
            "reflectionResponse",
            "reflectedLand",
            "hazeAlong");
    private static final List<String> SKY = List.of("skyAt", "sunRadiance");

    /** Those that draw the water, in any engine. */
    public static final List<ShaderLibrary> SEA = List.of(
            new ShaderLibrary("spectrum", "fft/spectrum.glsl", Set.of(), List.of("spectrumTexel", "pastCrestsTexel")),
            new ShaderLibrary("fft", "fft/fft.glsl", Set.of(), List.of("fftTexel")),
            new ShaderLibrary("foam", "fft/foam-history.glsl", Set.of(), List.of("foamTexel")),
            new ShaderLibrary("atlas", "fft/build-atlas.glsl", Set.of(), List.of("coarseTexel", "atlasTexel")),
            new ShaderLibrary("open_sea", "engine-water.glsl", Set.of("OPEN_SEA", "RAIN"), WATER),
            new ShaderLibrary("coastal_sea", "engine-water.glsl", Set.of("CLEAR_WATER", "RAIN"), WATER));

    /** Those that draw the preset's weather, sky and land, which a game may have its own of. */
    public static final List<ShaderLibrary> SCENERY = List.of(
            new ShaderLibrary(
                    "spindrift",
                    "engine-spindrift.glsl",
                    Set.of(),
                    List.of(
                            "placeSpindrift",
                            "sprayReflectance",
                            "spindriftPattern",
                            "cornerOffset",
                            "wispOpacity",
                            "MIN_OPACITY")),
            new ShaderLibrary(
                    "surf_spray",
                    "engine-surf-spray.glsl",
                    Set.of(),
                    List.of(
                            "placeSurfSpray",
                            "sprayReflectance",
                            "surfSprayPattern",
                            "surfSprayCorner",
                            "billowAt",
                            "MIN_OPACITY")),
            new ShaderLibrary(
                    "rain",
                    "engine-rain.glsl",
                    Set.of(),
                    List.of("raindropCorner", "raindropReflectance", "streakOpacity")),
            new ShaderLibrary(
                    "underwater",
                    "engine-underwater.glsl",
                    Set.of("OPAQUE_WATER", "RAIN"),
                    List.of(
                            "displacementAt",
                            "wakeHeightAt",
                            "logFootprintOf",
                            "mediumAt",
                            "undersideRadiance",
                            "seenThroughWater")),
            new ShaderLibrary("cloud_dome", "sky/cloud-dome.frag", Set.of(), List.of("marchClouds")),
            new ShaderLibrary("squalls", "engine-sky.glsl", Set.of(), List.of("squallCoverAt", "squallRadiance")),
            new ShaderLibrary("procedural_sky", "engine-sky.glsl", Set.of(), SKY),
            new ShaderLibrary("panorama_sky", "engine-sky.glsl", Set.of("PANORAMA_SKY"), SKY),
            new ShaderLibrary("procedural_haze", "sky/haze-map.frag", Set.of(), List.of("hazeTexel")),
            new ShaderLibrary("panorama_haze", "sky/haze-map.frag", Set.of("PANORAMA_SKY"), List.of("hazeTexel")),
            new ShaderLibrary("tone_curve", "post/tone-mapping.glsl", Set.of(), List.of("toneMap", "linearToSrgb")),
            new ShaderLibrary(
                    "land",
                    "engine-land.glsl",
                    Set.of(),
                    List.of(
                            "terrainHeight",
                            "landAt",
                            "groundReflectance",
                            "filmReflectance",
                            "skyVisibilityAt",
                            "cloudSunVisibility",
                            "logFootprintOf")));

    /** The one that draws the maps of ships' wakes. */
    public static final ShaderLibrary WAKE = new ShaderLibrary(
            "wake",
            "engine-wake.glsl",
            Set.of(),
            List.of("worldToWakeMap", "drawnHalfSize", "foamPatchProfile", "hullStampTexel", "wakeMapTexel"));

    /** The one that paints the built-in ships. */
    public static final ShaderLibrary SHIP_PAINT =
            new ShaderLibrary("ship_paint", "ships/built-in-materials.glsl", Set.of(), List.of("builtInAlbedo"));

    /** Returns the functions and all that they use, each after what it uses. No uniform is a struct. */
    public List<Declaration> declarations() {
        GlslReader reader = new GlslReader(defines);
        reader.read(file);
        Map<String, Declaration> all = StructUniforms.flattened(reader.declarations());
        List<Declaration> ordered = new ArrayList<>();
        Set<String> visited = new HashSet<>();
        functions.forEach(function -> add(Objects.requireNonNull(all.get(function), function), all, visited, ordered));
        return ordered;
    }

    private static void add(
            Declaration declaration, Map<String, Declaration> all, Set<String> visited, List<Declaration> ordered) {
        if (visited.add(declaration.name())) {
            Set<String> used = declaration.identifiers();
            used.removeAll(LocalNames.declaredIn(declaration));
            used.stream().filter(all::containsKey).map(all::get).forEach(other -> add(other, all, visited, ordered));
            ordered.add(declaration);
        }
    }
}
