package spindrift.preview.live;

import spindrift.presets.Preset;
import spindrift.preview.scenery.Scenery;

/**
 * A second preset, shown in the left part of the picture at the same time and from the same eye.
 *
 * @param wipe how much of the width it takes, from 0 to 1
 */
public record Rival(Preset preset, Scenery scenery, double wipe) {}
