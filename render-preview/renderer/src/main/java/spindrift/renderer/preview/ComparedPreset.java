package spindrift.renderer.preview;

import spindrift.presets.Preset;
import spindrift.renderer.assets.SceneAssets;

/**
 * A second preset, shown in the left part of the picture at the same time and from the same camera.
 *
 * @param split how much of the width it takes, from 0 to 1
 */
public record ComparedPreset(Preset preset, SceneAssets assets, double split) {}
