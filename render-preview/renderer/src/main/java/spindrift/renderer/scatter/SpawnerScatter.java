package spindrift.renderer.scatter;

import spindrift.presets.coast.Spawner;

/** A spawner's settings, and the pieces that are shown for it. */
public record SpawnerScatter(Spawner spawner, Scatter scatter) {}
