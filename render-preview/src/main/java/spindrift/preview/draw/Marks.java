package spindrift.preview.draw;

import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What is drawn over the picture for the artist's sake.
 *
 * @param selected the ship that has a ring around it; −1 for none
 */
public record Marks(int selected, Set<Overlay> overlays) {
    public static final Marks NONE = new Marks(-1, Set.of());

    public Marks selecting(int ship) {
        return new Marks(ship, overlays);
    }

    public boolean shows(Overlay overlay) {
        return overlays.contains(overlay);
    }

    public Marks showing(Overlay overlay, boolean show) {
        return new Marks(
                selected,
                Arrays.stream(Overlay.values())
                        .filter(each -> each == overlay ? show : shows(each))
                        .collect(Collectors.toUnmodifiableSet()));
    }
}
