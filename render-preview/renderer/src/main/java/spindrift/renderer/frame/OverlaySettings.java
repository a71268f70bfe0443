package spindrift.renderer.frame;

import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What is drawn over the picture for the artist's sake.
 *
 * @param selected the ship that has a ring around it; −1 for none
 * @param hiddenShips the indices of the ships that are not drawn
 */
public record OverlaySettings(int selected, Set<Overlay> overlays, Set<Integer> hiddenShips) {
    public static final OverlaySettings NONE = new OverlaySettings(-1, Set.of(), Set.of());

    public OverlaySettings withSelected(int ship) {
        return new OverlaySettings(ship, overlays, hiddenShips);
    }

    public OverlaySettings withHiddenShips(Set<Integer> ships) {
        return new OverlaySettings(selected, overlays, ships);
    }

    public boolean shows(Overlay overlay) {
        return overlays.contains(overlay);
    }

    public OverlaySettings withOverlay(Overlay overlay, boolean show) {
        return new OverlaySettings(
                selected,
                Arrays.stream(Overlay.values())
                        .filter(each -> each == overlay ? show : shows(each))
                        .collect(Collectors.toUnmodifiableSet()),
                hiddenShips);
    }
}
