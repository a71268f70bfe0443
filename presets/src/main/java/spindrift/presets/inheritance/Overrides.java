package spindrift.presets.inheritance;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import spindrift.presets.ParentPreset;
import spindrift.presets.Preset;
import spindrift.presets.form.JsonLocation;
import spindrift.presets.form.ValueType;
import spindrift.presets.track.TracksJson;
import tools.jackson.databind.node.ObjectNode;

/**
 * What a preset changes of its parent. In memory a child has all its values; its overrides are those that differ from
 * its {@link ParentPreset}'s, and those that are pinned.
 */
public final class Overrides {

    private Overrides() {}

    /**
     * Returns the child that the fields of a file, without its header, make of a parent.
     *
     * @param resolvePaths makes the file references comparable with the parent's
     */
    public static Preset read(
            ParentPreset parent, ObjectNode fields, JsonLocation location, UnaryOperator<Preset> resolvePaths) {
        OverrideReader reader = new OverrideReader();
        Preset values =
                reader.read(parent.preset().withoutParent(), fields.deepCopy().without(TracksJson.FIELD), location, "");
        Preset child = resolvePaths.apply(TracksJson.read(values, fields, location));
        Set<String> written = new HashSet<>(reader.written());
        written.addAll(fields.path(TracksJson.FIELD).propertyNames());
        // The force is a playhead. It passes through its parent's without being meant to stay.
        written.remove(Preset.FORCE.name());
        OverrideWriter writer = new OverrideWriter(written, path -> true);
        writer.write(atForceOf(child, parent.preset()), child);
        return child.withParent(new ParentPreset(parent.reference(), parent.preset(), Set.copyOf(writer.pinsInUse())));
    }

    /** Returns the fields of a child's file, without its header. */
    public static ObjectNode write(Preset child) {
        return write(child, path -> true);
    }

    /** Returns the JSON paths of a preset's overrides, but for the force. With no parent there are none. */
    public static List<String> paths(Preset preset) {
        return preset.parent()
                .map(parent -> {
                    OverrideWriter writer = new OverrideWriter(parent.pinned(), path -> true);
                    writer.write(atForceOf(preset, parent.preset()), preset);
                    return writer.paths();
                })
                .orElse(List.of());
    }

    /** Returns a child without its overrides at or inside a path. Reverting them all keeps its name. */
    public static Preset revert(Preset child, String path) {
        Preset reverted = reread(parentOf(child), write(child, other -> !JsonPaths.isWithin(other, path)));
        return atForceOf(child, path.isEmpty() ? reverted.with(Preset.NAME, child.get(Preset.NAME)) : reverted);
    }

    /** Returns a child's parent, changed to have the child's overrides at or inside a path. It keeps its name and force. */
    public static Preset parentWith(Preset child, String path) {
        Preset before = parentOf(child).preset();
        ObjectNode fields = write(child, other -> JsonPaths.isWithin(other, path));
        fields.remove(Preset.FORCE.name());
        if (path.isEmpty()) {
            fields.remove(Preset.NAME.name());
        }
        Preset after = reread(new ParentPreset("", before), fields);
        return before.parent().map(after::withParent).orElseGet(after::withoutParent);
    }

    /**
     * Returns a child with its overrides and its force as they are, over a new version of its parent.
     *
     * @throws BadValueException if a merged list would be too long
     */
    public static Preset rebase(Preset child, Preset newParent) {
        ParentPreset parent = parentOf(child);
        return parent.preset().equals(newParent)
                ? child
                : atForceOf(child, reread(new ParentPreset(parent.reference(), newParent), write(child)));
    }

    /** Returns a child with the same values over the parent that {@link #parentWith} gave, so that it inherits those at the path. */
    public static Preset withAppliedParent(Preset child, Preset appliedParent, String path) {
        ParentPreset before = parentOf(child);
        Set<String> otherPins = before.pinned().stream()
                .filter(pin -> !JsonPaths.isWithin(pin, path))
                .collect(Collectors.toUnmodifiableSet());
        return child.withParent(new ParentPreset(before.reference(), appliedParent, otherPins));
    }

    private static Preset reread(ParentPreset parent, ObjectNode fields) {
        return read(parent, fields, JsonLocation.root(alreadyReported -> {}), UnaryOperator.identity());
    }

    private static ObjectNode write(Preset child, Predicate<String> included) {
        ParentPreset parent = parentOf(child);
        ObjectNode overrides =
                new OverrideWriter(parent.pinned(), included).write(atForceOf(child, parent.preset()), child);
        ObjectNode fields = ValueType.JSON.objectNode();
        Optional.ofNullable(overrides.remove(Preset.NAME.name()))
                .ifPresent(name -> fields.set(Preset.NAME.name(), name));
        if (!child.get(Preset.FORCE).equals(parent.preset().get(Preset.FORCE))) {
            fields.set(Preset.FORCE.name(), Preset.FORCE.type().write(child.get(Preset.FORCE)));
        }
        return fields.setAll(overrides);
    }

    private static Preset atForceOf(Preset example, Preset preset) {
        return preset.with(Preset.FORCE, example.get(Preset.FORCE));
    }

    private static ParentPreset parentOf(Preset child) {
        return child.parent().orElseThrow(() -> new IllegalArgumentException("The preset has no parent"));
    }
}
