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
        renameFields(root.path("sea"), location.field("sea"), "swells", "equaliser");
        renameFields(root.path("coast"), location.field("coast"), "heightUnits");
        renameFields(root.path("water"), location.field("water"), "foamColor");
        renameFields(root.path("sky"), location.field("sky"), "tint", "hazeTint", "sunColor", "sunStrength");
        renameFields(root.path("wind"), location.field("wind"), "seaSound");
        renameInEntries(root.path("wind").path("zones"), location.field("wind").field("zones"), "look");
        renameInEntries(
                root.path("wind").path("emitters"),
                location.field("wind").field("emitters"),
                "reach",
                "randomVolume",
                "pitch",
                "attenuation");
        renameInEntries(root.path("ships"), location.field("ships"), "handling");
        for (int i = 0; i < root.path("ships").size(); i++) {
            renameFields(
                    root.path("ships").path(i).path("buoyancy"),
                    location.field("ships").entry(i).field("buoyancy"),
                    "displacement");
        }
        if (!root.has("wind")) {
            root.putObject("wind");
        }
        if (root.get("wind") instanceof ObjectNode wind) {
            wind.putIfAbsent("emitters", Wind.EMITTERS.type().write(DefaultEmitters.ofVersion1()));
        }
    }

    private static void renameInEntries(JsonNode list, JsonLocation location, String... names) {
        for (int i = 0; i < list.size(); i++) {
            renameFields(list.path(i), location.entry(i), names);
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
