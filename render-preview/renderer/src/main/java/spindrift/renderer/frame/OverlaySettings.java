package spindrift.renderer.frame;

import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What is drawn over the picture for the artist's sake.
 *
 * @param selected the ship that has a ring around it; −1 for none
 * @param selectedEmitter the emitter whose markers stand out; −1 for none
 * @param hiddenShips the indices of the ships that are not drawn
 */
public record OverlaySettings(int selected, int selectedEmitter, Set<Overlay> overlays, Set<Integer> hiddenShips) {
    public static final OverlaySettings NONE = new OverlaySettings(-1, -1, Set.of(), Set.of());

    public OverlaySettings withSelected(int ship) {
        return new OverlaySettings(ship, selectedEmitter, overlays, hiddenShips);
    }

    public OverlaySettings withSelectedEmitter(int emitter) {
        return new OverlaySettings(selected, emitter, overlays, hiddenShips);
    }

    public OverlaySettings withHiddenShips(Set<Integer> ships) {
        return new OverlaySettings(selected, selectedEmitter, overlays, ships);
    }

    public boolean shows(Overlay overlay) {
        return overlays.contains(overlay);
    }

    public OverlaySettings withOverlay(Overlay overlay, boolean show) {
        return new OverlaySettings(
                selected,
                selectedEmitter,
                Arrays.stream(Overlay.values())
                        .filter(each -> each == overlay ? show : shows(each))
                        .collect(Collectors.toUnmodifiableSet()),
                hiddenShips);
    }
}
