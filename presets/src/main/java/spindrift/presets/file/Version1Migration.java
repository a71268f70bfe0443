package spindrift.presets.file;

import spindrift.presets.form.JsonLocation;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Turns the fields of a version 1 file into those of version 2. Version 2 only adds settings, with defaults that change
 * nothing. But version 1 kept unknown fields, and one whose name has since gained a meaning must not take on that meaning.
 */
final class Version1Migration {
    private static final String SUFFIX = " (version 1)";

    private Version1Migration() {}

    /** Changes the fields in place. */
    static void apply(ObjectNode root, JsonLocation location) {
        renameFields(root, location, "extends", "tracks");
        renameFields(root.path("sea"), location.field("sea"), "swells", "equaliser");
        renameFields(root.path("coast"), location.field("coast"), "heightUnits");
        renameFields(root.path("water"), location.field("water"), "foamColor");
        renameFields(root.path("sky"), location.field("sky"), "tint", "hazeTint", "sunColor", "sunStrength");
        JsonNode zones = root.path("wind").path("zones");
        for (int i = 0; i < zones.size(); i++) {
            renameFields(zones.path(i), location.field("wind").field("zones").entry(i), "look");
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
