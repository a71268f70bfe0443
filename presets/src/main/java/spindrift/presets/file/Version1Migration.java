package spindrift.presets.file;

import spindrift.presets.form.JsonLocation;
import spindrift.presets.wind.DefaultEmitters;
import spindrift.presets.wind.Wind;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Turns the fields of a version 1 file into those of version 2. Version 2 has other default emitters, and otherwise only adds settings, with defaults
 * that change nothing. But version 1 kept unknown fields, and one whose name has since gained a meaning must not take on that meaning.
 */
final class Version1Migration {
    private static final String SUFFIX = " (version 1)";

    private Version1Migration() {}

    /** Changes the fields in place. */
    static void apply(ObjectNode root, JsonLocation location) {
        renameFields(root, location, "extends", "tracks");
        renameInSection(root, location, "sea", "peaks", "lean", "groups", "swells", "equaliser");
        renameInSection(
                root,
                location,
                "water",
                "crispness",
                "sparkle",
                "foamRelief",
                "streaks",
                "bubbles",
                "foamColor",
                "underwater");
        renameInSection(root, location, "sky", "sunColor", "sunStrength", "tint", "hazeTint", "toneMapper", "bloom");
        renameInSection(root, location, "sky", "highCloud", "stormClouds", "scud", "squalls", "cloudShadows");
        renameInSection(root, location, "sky", "moonDirection", "moonHeight", "moonPhase", "stars");
        renameInSection(root, location, "wind", "seaSound");
        // byteOrder is followed in version 1 too: it states a fact about the heightmap, which is noise without it.
        renameInSection(root, location, "coast", "island", "heightUnits", "tide", "breakers", "spawners", "probeBoxes");
        renameInSection(root, location, "wake", "bowSheet", "greenWater", "wetness", "kelvinWaves", "kelvinLength");
        renameInEntries(root.path("wind"), location.field("wind"), "zones", "look");
        renameInEntries(
                root.path("wind"), location.field("wind"), "emitters", "reach", "randomVolume", "pitch", "attenuation");
        renameInEntries(root, location, "ships", "shortenSail", "handling");
        for (int i = 0; i < root.path("ships").size(); i++) {
            renameInSection(root.path("ships").path(i), location.field("ships").entry(i), "buoyancy", "displacement");
        }
        if (!root.has("wind")) {
            root.putObject("wind");
        }
        if (root.get("wind") instanceof ObjectNode wind) {
            wind.putIfAbsent("emitters", Wind.EMITTERS.type().write(DefaultEmitters.ofVersion1()));
        }
    }

    private static void renameInSection(JsonNode parent, JsonLocation location, String section, String... names) {
        renameFields(parent.path(section), location.field(section), names);
    }

    private static void renameInEntries(JsonNode parent, JsonLocation location, String list, String... names) {
        for (int i = 0; i < parent.path(list).size(); i++) {
            renameFields(parent.path(list).path(i), location.field(list).entry(i), names);
        }
    }

    private static void renameFields(JsonNode node, JsonLocation location, String... names) {
        for (String name : names) {
            if (node instanceof ObjectNode object && object.has(name)) {
                // "$" marks a field as being for other tools, so it is not reported again.
                String renamed = "$" + name + SUFFIX;
                object.set(renamed, object.remove(name));
                location.field(name)
                        .warn("unknown in version 1, so it has no effect, and is kept as \"" + renamed
                                + "\". To use it as a setting, make the file's version 2");
            }
        }
    }
}
