package spindrift.editor.viewport;

import java.util.Optional;
import spindrift.preview.Quality;

/** The quality that the artist asks of the viewport. */
public enum QualityChoice {
    AUTOMATIC,
    DRAFT,
    NORMAL,
    HIGH;

    /** Empty if it is left to the frame rate. */
    public Optional<Quality> quality() {
        return this == AUTOMATIC ? Optional.empty() : Optional.of(Quality.valueOf(name()));
    }

    @Override
    public String toString() {
        return quality().map(Quality::toString).orElse("Auto");
    }
}
