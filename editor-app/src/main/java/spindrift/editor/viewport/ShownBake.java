package spindrift.editor.viewport;

import spindrift.pipeline.bake.playback.LoadedBake;

/** A bake in the viewport, and the part of the viewport that shows it. */
public record ShownBake(LoadedBake loadedBake, Part part) {
    public enum Part {
        ALL("Bake"),
        LEFT("A/B"),
        NONE("Live");

        private final String label;

        Part(String label) {
            this.label = label;
        }

        public Part next() {
            return switch (this) {
                case ALL -> LEFT;
                case LEFT -> NONE;
                case NONE -> ALL;
            };
        }

        @Override
        public String toString() {
            return label;
        }
    }

    public ShownBake in(Part other) {
        return new ShownBake(loadedBake, other);
    }
}
