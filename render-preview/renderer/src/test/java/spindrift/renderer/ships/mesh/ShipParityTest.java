package spindrift.renderer.ships.mesh;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import spindrift.presets.ship.Hull;
import spindrift.renderer.gl.GlTestBase;
import spindrift.renderer.gl.GlslEvaluator;
import spindrift.simulation.ship.hull.HullDimensions;

/** Runs the ships' formulas in Java and in GLSL on the same inputs. */
class ShipParityTest extends GlTestBase {
    /** The shader rounds off the very tip of the bow, by about a thousandth of the beam. */
    @Test
    void hullHalfBreadthMatches() {
        GlslEvaluator.including("ships/hull-shape.glsl")
                .argument("station", 0, 1)
                .argument("transom", 0, 1)
                .argument("bluffness", 1, 4)
                .assertMatches(
                        "30.0 * halfBreadth(HullShape(30.0, 8.0, transom, bluffness), 2.0 * station - 1.0)",
                        x -> new HullDimensions(30, 8, 2, 2, 200, x[1], x[2]).halfBreadth(x[0]),
                        0.01);
    }

    @Test
    void materialIdsMatch() {
        GlslEvaluator glsl = GlslEvaluator.including("ships/material-ids.glsl");
        for (ShipMaterial material : ShipMaterial.values()) {
            glsl.assertConstant(material.name(), material.code);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"BRIG", "FRIGATE"})
    void everyGunStandsBehindAPortWithPlanksBetween(Hull hull) {
        HullCurves curves = new HullCurves(hull);
        double first = curves.gunStation(0);
        double spacing = curves.gunStation(1) - first;
        String station = "%s + %s * floor(gun)".formatted(first, spacing);
        GlslEvaluator glsl = GlslEvaluator.including("ships/built-in-materials.glsl")
                .argument("gun", 0, curves.guns() - 0.5)
                .uniforms(program -> program.set("gunPorts", curves.guns()));
        glsl.assertMatches("gunPortMask(" + station + ")", x -> 1, 0);
        glsl.assertMatches("gunPortMask(" + station + " + " + spacing / 2 + ")", x -> 0, 0);
    }
}
