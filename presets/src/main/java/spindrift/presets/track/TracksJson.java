package spindrift.presets.track;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import spindrift.presets.form.EditDistance;
import spindrift.presets.form.Group;
import spindrift.presets.form.JsonLocation;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.Track;
import spindrift.presets.form.TrackForm;
import spindrift.presets.form.ValueType;
import spindrift.presets.sea.EqualiserPoint;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The {@code tracks} object of a file: for each keyed setting, its JSON path and its keys. */
public final class TracksJson {
    public static final String FIELD = "tracks";

    private static final Pattern LIST_ENTRY = Pattern.compile("(.+)\\[(\\d{1,4})](\\..+)");

    private TracksJson() {}

    /** Adds to a file's fields the tracks of the settings whose paths pass a filter. */
    public static <R extends Group<R>> void addTo(ObjectNode file, R root, Predicate<String> paths) {
        for (KeyableSetting<R, ?, ?> setting : KeyableSetting.keyedIn(root)) {
            if (paths.test(setting.path())) {
                setting.track()
                        .ifPresent(track -> file.withObjectProperty(FIELD).set(setting.path(), writeKeys(track)));
            }
        }
    }

    private static <T> JsonNode writeKeys(Track<T> track) {
        return track.form().keys().type().write(track.keys());
    }

    /**
     * Returns a root with the tracks of the file that it was read from. A track for no known setting is a warning, and is
     * kept as an unknown field.
     */
    public static <R extends Group<R>> R read(R root, JsonNode file, JsonLocation rootLocation) {
        JsonNode tracks = file.path(FIELD);
        JsonLocation location = rootLocation.field(FIELD);
        if (tracks.isMissingNode() || tracks.isNull()) {
            return root;
        }
        if (!tracks.isObject()) {
            throw location.error(tracks, "an object in { } that gives the keys for each setting's path");
        }
        R keyed = root;
        ObjectNode unknown = ValueType.JSON.objectNode();
        List<String> paths =
                KeyableSetting.allIn(root).stream().map(KeyableSetting::path).toList();
        for (Map.Entry<String, JsonNode> track : tracks.properties()) {
            JsonLocation trackLocation = location.field(track.getKey());
            String path = sortedPath(track.getKey(), file);
            if (paths.contains(path)) {
                keyed = readKeys(KeyableSetting.find(keyed, path).orElseThrow(), track.getValue(), trackLocation);
                continue;
            }
            unknown.set(track.getKey(), track.getValue());
            if (!path.startsWith("$")) {
                trackLocation.warn(
                        "this preset has no such setting that can be keyed, so the track is kept as it is. Did you mean \""
                                + EditDistance.nearest(path, paths) + "\"?");
            }
        }
        return unknown.isEmpty() ? keyed : keyed.withUnknown(FIELD, unknown);
    }

    private static <R, T> R readKeys(KeyableSetting<R, ?, T> setting, JsonNode keys, JsonLocation location) {
        TrackForm<T> form = setting.trackForm();
        return setting.withTrack(form.track(form.keys().type().read(keys, location)));
    }

    /** The equaliser is sorted as it is read, and a track must follow its point. */
    private static String sortedPath(String path, JsonNode file) {
        Matcher entry = LIST_ENTRY.matcher(path);
        if (!entry.matches()) {
            return path;
        }
        String order = EqualiserPoint.WAVELENGTH.name();
        JsonNode list = file.at("/" + entry.group(1).replace('.', '/'));
        JsonNode own = list.path(Integer.parseInt(entry.group(2))).path(order);
        if (!own.isNumber()) {
            return path;
        }
        long index = list.valueStream()
                .filter(other -> other.path(order).asDouble(0) < own.asDouble())
                .count();
        return entry.group(1) + "[" + index + "]" + entry.group(3);
    }

    public static ObjectNode schema() {
        ObjectNode key = ValueType.JSON.objectNode().put("type", "object");
        key.putArray("required").add("force").add("value");
        ObjectNode fields = key.putObject("properties");
        fields.set("force", Quantity.FORCE.schema());
        fields.putObject("value").put("description", "Written as the setting is.");
        ObjectNode schema = ValueType.JSON
                .objectNode()
                .put("title", "Tracks")
                .put("description", "Keys over force, by the JSON path of a setting that is marked x-keyable.")
                .put("type", "object");
        schema.putObject("additionalProperties")
                .put("type", "array")
                .put("minItems", 1)
                .set("items", key);
        return schema;
    }
}
