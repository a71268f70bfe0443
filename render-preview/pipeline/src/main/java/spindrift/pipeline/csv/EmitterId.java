package spindrift.pipeline.csv;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import spindrift.presets.wind.Emitter;

/**
 * Identifies the emitter that a row of CSV belongs to.
 *
 * @param occurrence which of the emitters with this name it is, counted from 1; empty if the name alone identifies it
 */
public record EmitterId(String name, OptionalInt occurrence) {
    /** The id of rows that name no emitter. */
    static final EmitterId NONE = new EmitterId("", OptionalInt.empty());

    /** Returns the id of each emitter. Only a name that is shared, empty or oddly spaced gets an occurrence. */
    static List<EmitterId> ofAll(List<Emitter> emitters) {
        List<String> names = names(emitters);
        Map<String, Long> totals =
                names.stream().collect(Collectors.groupingBy(NameCell::matchKey, Collectors.counting()));
        Map<String, Integer> seen = new HashMap<>();
        List<EmitterId> ids = new ArrayList<>();
        for (String name : names) {
            String key = NameCell.matchKey(name);
            int occurrence = seen.merge(key, 1, Integer::sum);
            boolean nameIsEnough = totals.getOrDefault(key, 0L) == 1 && NameCell.survivesCleaning(name);
            ids.add(new EmitterId(name, nameIsEnough ? OptionalInt.empty() : OptionalInt.of(occurrence)));
        }
        return ids;
    }

    /** Returns the index of the emitter with this id, or −1. With no occurrence, an exact match of the name wins. */
    int indexIn(List<Emitter> emitters) {
        List<String> names = names(emitters);
        if (occurrence.isEmpty() && names.contains(name)) {
            return names.indexOf(name);
        }
        String key = NameCell.matchKey(name);
        return IntStream.range(0, names.size())
                .filter(i -> NameCell.matchKey(names.get(i)).equals(key))
                .skip(occurrence.orElse(1) - 1)
                .findFirst()
                .orElse(-1);
    }

    /** Returns whether two ids have the same name but only one has an occurrence, so that they may be one emitter. */
    boolean conflictsWith(EmitterId other) {
        return occurrence.isPresent() != other.occurrence.isPresent()
                && NameCell.matchKey(name).equals(NameCell.matchKey(other.name));
    }

    private static List<String> names(List<Emitter> emitters) {
        return emitters.stream().map(emitter -> emitter.get(Emitter.NAME)).toList();
    }
}
