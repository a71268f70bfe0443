package spindrift.editor.viewport;

import spindrift.presets.Preset;

/** The preset that the open one is held against, and what the artist calls it. */
public record ComparisonTarget(String name, Preset preset) {}
