package spindrift.renderer.ships.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import spindrift.presets.ship.Hull;
import spindrift.presets.ship.Sails;
import spindrift.presets.ship.Ship;
import spindrift.simulation.io.model.Mesh;
import spindrift.simulation.ship.hull.HullShape;

class ShipMeshesTest {
    /** Returns the area of canvas, m², that the vertex shader leaves set at a force. */
    private static double sailArea(Hull hull, double force) {
        Mesh mesh = ShipMeshes.ship(HullShape.of(hull));
        int[] corners = mesh.triangles();
        double area = 0;
        for (int i = 0; i < corners.length; i += 3) {
            if (attribute(mesh, corners[i], Mesh.MATERIAL) == ShipMaterial.SAIL.code) {
                Vector3d first = shortened(mesh, corners[i], force);
                Vector3d side = shortened(mesh, corners[i + 1], force).sub(first);
                area += shortened(mesh, corners[i + 2], force)
                                .sub(first)
                                .cross(side)
                                .length()
                        / 2;
            }
        }
        return area;
    }

    private static Vector3d shortened(Mesh mesh, int vertex, double force) {
        double furled = (force - attribute(mesh, vertex, Mesh.FURL_START)) * attribute(mesh, vertex, Mesh.FURL_RATE);
        Vector3d offset = new Vector3d(
                attribute(mesh, vertex, Mesh.FURL_OFFSET),
                attribute(mesh, vertex, Mesh.FURL_OFFSET + 1),
                attribute(mesh, vertex, Mesh.FURL_OFFSET + 2));
        return mesh.position(vertex, new Vector3d()).fma(Math.max(0, Math.min(1, furled)), offset);
    }

    private static double attribute(Mesh mesh, int vertex, int offset) {
        return mesh.vertices()[vertex * Mesh.STRIDE + offset];
    }

    @ParameterizedTest
    @EnumSource
    void sailIsShortenedSmoothlyToStormCanvas(Hull hull) {
        double full = sailArea(hull, 0);
        assertThat(sailArea(hull, 4)).isEqualTo(full);
        for (int tenths = 40; tenths < 120; tenths++) {
            assertThat(sailArea(hull, tenths / 10.0) - sailArea(hull, (tenths + 1) / 10.0))
                    .isBetween(0.0, 0.05 * full);
        }
        assertThat(sailArea(hull, 12)).isBetween(0.05 * full, 0.35 * full);
        double furled = SailPlan.reefingForce(Ship.FORM.defaults(), Sails.FURLED, 0);
        assertThat(sailArea(hull, furled)).isLessThan(0.03 * full);
    }

    @Test
    void onlyAShipThatShortensSailFollowsTheForce() {
        Ship ship = Ship.FORM.defaults();
        Ship shortening = ship.with(Ship.SHORTEN_SAIL, true);
        assertThat(SailPlan.reefingForce(ship, Sails.FULL, 11)).isZero();
        assertThat(SailPlan.reefingForce(shortening, Sails.FULL, 11)).isEqualTo(11);
        assertThat(SailPlan.reefingForce(shortening, Sails.REEFED, 2))
                .isEqualTo(SailPlan.reefingForce(ship, Sails.REEFED, 11));
    }

    @ParameterizedTest
    @EnumSource
    void everyVertexIsFiniteAndTheFittingsStayOutOfTheDistantMesh(Hull hull) {
        Mesh distant = ShipMeshes.ship(HullShape.of(hull));
        Mesh detailed = ShipMeshes.detailedShip(HullShape.of(hull));
        for (Mesh mesh : List.of(distant, detailed)) {
            float[] vertices = mesh.vertices();
            assertThat(IntStream.range(0, vertices.length).filter(i -> !Float.isFinite(vertices[i])))
                    .isEmpty();
        }
        assertThat(distant.lowDetailTriangles().length / 3).isLessThan(2000);
        assertThat(detailed.triangles().length).isGreaterThan(3 * distant.triangles().length);
    }

    /** A tall wall hides half of the sky from the floor at its foot, and none from the floor far away. */
    @Test
    void aFloorIsOccludedAtTheFootOfAWall() {
        Mesh mesh = MeshAssembler.of(builder -> {
            builder.surface(ShipMaterial.DECK, 2, 2, (u, v) -> new Vector3d(0.1 + 6 * u, 0, -6 * v));
            builder.surface(ShipMaterial.DECK, 1, 1, (u, v) -> new Vector3d(0, 6 * v, -6 * u));
        });
        AmbientOcclusion.bake(mesh, 0.1);
        int atWall = 3;
        assertThat(attribute(mesh, atWall, Mesh.OCCLUSION)).isBetween(0.3, 0.55);
        assertThat(attribute(mesh, atWall + 1, Mesh.OCCLUSION)).isZero();
    }
}
