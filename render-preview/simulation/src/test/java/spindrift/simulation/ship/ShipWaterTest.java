package spindrift.simulation.ship;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.joml.Matrix4dc;
import org.junit.jupiter.api.Test;
import spindrift.presets.Preset;
import spindrift.presets.ship.Hull;
import spindrift.presets.ship.Wake;
import spindrift.preview.Quality;
import spindrift.simulation.TestPresets;
import spindrift.simulation.particles.ParticleKind;
import spindrift.simulation.ship.hull.HullDimensions;
import spindrift.simulation.world.World;
import spindrift.simulation.world.WorldSnapshot;

/** The water that a ship throws and takes aboard. */
class ShipWaterTest {
    private static final double SECONDS = 20;

    /** The most of each that there was at one time, and where the ship ended. */
    private record Voyage(long sheetParticles, double deckWater, double wetHeight, Matrix4dc placement) {}

    private static Voyage sailIntoTheSea(double force, double bowSheet, double greenWater) {
        Preset preset = TestPresets.withShips(force, TestPresets.ship(Hull.SLOOP, 0, 0, 300))
                .update(Preset.WAKE, wake -> wake.with(Wake.BOW_SHEET, bowSheet).with(Wake.GREEN_WATER, greenWater));
        World world = new World(preset, Quality.DRAFT, 0);
        long particles = 0;
        double deckWater = 0;
        double wetHeight = 0;
        for (double time = 0.5; time <= SECONDS; time += 0.5) {
            world.advance(preset, time);
            WorldSnapshot now = world.snapshot();
            particles = Math.max(
                    particles,
                    now.particles().airborne().stream()
                            .filter(particle -> particle.kind() == ParticleKind.SHEET)
                            .count());
            for (ShipSnapshot.Probe probe : now.fleet().ships().get(0).probes()) {
                deckWater = Math.max(deckWater, probe.deckWater());
                wetHeight = Math.max(wetHeight, probe.wetHeight());
            }
        }
        return new Voyage(
                particles,
                deckWater,
                wetHeight,
                world.snapshot().fleet().ships().get(0).placement());
    }

    @Test
    void aLightBreezeLeavesTheDeckDryAndThrowsNoSheet() {
        Voyage voyage = sailIntoTheSea(2, 1, 1);
        assertThat(voyage.sheetParticles).isZero();
        assertThat(voyage.deckWater).isZero();
        assertThat(voyage.wetHeight)
                .isBetween(0.01, HullDimensions.of(Hull.SLOOP).freeboard() / 2);
    }

    @Test
    void aStormThrowsSheetsAndStreamsOnlyWhenAskedAndTheyDoNotMoveTheShip() {
        Voyage plain = sailIntoTheSea(11, 0, 0);
        Voyage sheets = sailIntoTheSea(11, 1, 0);
        Voyage streams = sailIntoTheSea(11, 0, 1);
        assertThat(plain.sheetParticles).isZero();
        assertThat(sheets.sheetParticles).isGreaterThan(50);
        assertThat(streams.sheetParticles).isGreaterThan(10);
        assertThat(streams.deckWater).isBetween(0.3, 1.0);
        assertThat(List.of(sheets.placement, streams.placement)).containsOnly(plain.placement);
    }
}
