package spindrift.editor.viewport;

import java.util.Optional;
import spindrift.preview.Quality;

/** The viewport quality that the user has chosen. */
public enum QualityChoice {
    AUTOMATIC,
    DRAFT,
    NORMAL,
    HIGH;

    /** Returns empty if the quality adapts to the frame rate. */
    public Optional<Quality> quality() {
        return this == AUTOMATIC ? Optional.empty() : Optional.of(Quality.valueOf(name()));
    }

    @Override
    public String toString() {
        return quality().map(Quality::toString).orElse("Auto");
    }
}
