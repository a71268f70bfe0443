package spindrift.simulation.world;

import spindrift.presets.Preset;
import spindrift.preview.Quality;
import spindrift.simulation.assets.WorldAssets;
import spindrift.simulation.particles.ParticlesSnapshot;
import spindrift.simulation.sea.SeaSnapshot;
import spindrift.simulation.ship.FleetSnapshot;
import spindrift.simulation.sound.SoundSnapshot;
import spindrift.simulation.wind.WindField;

/**
 * A read-only view of a world at one moment: all that a render pass may know of it.
 *
 * @param preset as its storm, if it has one, leaves it at this time
 * @param time in seconds
 * @param windLag how long before {@code wind}'s own moment the time is, s
 */
public record WorldSnapshot(
        Preset preset,
        WorldAssets assets,
        Quality quality,
        double time,
        SeaSnapshot sea,
        WindField wind,
        double windLag,
        SoundSnapshot sound,
        ParticlesSnapshot particles,
        FleetSnapshot fleet) {}
