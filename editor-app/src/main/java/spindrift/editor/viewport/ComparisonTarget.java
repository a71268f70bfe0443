package spindrift.editor.viewport;

import spindrift.presets.Preset;

/** The preset that the open one is compared with, and its display name. */
public record ComparisonTarget(String name, Preset preset) {}
