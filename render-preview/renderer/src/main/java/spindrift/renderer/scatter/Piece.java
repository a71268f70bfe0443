package spindrift.renderer.scatter;

import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.coast.PieceKind;
import spindrift.presets.coast.SettledPiece;
import spindrift.presets.form.Decimals;
import spindrift.simulation.coast.Terrain;

/** A piece with its shape, in the world. Its length is that of its longest side, m. */
record Piece(PieceKind kind, int variant, PieceShape shape, double length, Vector3dc position, Quaterniondc rotation) {
    /** A bake keeps lengths to a millimetre. */
    private static final int LENGTH_PLACES = 3;

    private static final int ROTATION_PLACES = 4;

    static Piece of(SettledPiece settled, PieceShapes shapes, Terrain terrain) {
        SettledPiece.Rotation rotation = settled.rotation();
        return new Piece(
                settled.kind(),
                settled.variant(),
                shapes.get(settled.kind(), settled.variant()),
                settled.length(),
                new Vector3d(settled.x(), terrain.height(settled.x(), settled.z()) + settled.height(), settled.z()),
                new Quaterniond(rotation.x(), rotation.y(), rotation.z(), rotation.w()).normalize());
    }

    /** Returns it as a preset stores it. */
    SettledPiece toSettled(Terrain terrain) {
        double x = Decimals.round(position.x(), LENGTH_PLACES);
        double z = Decimals.round(position.z(), LENGTH_PLACES);
        return new SettledPiece(
                kind,
                variant,
                Decimals.round(length, LENGTH_PLACES),
                x,
                Decimals.round(position.y() - terrain.height(x, z), LENGTH_PLACES),
                z,
                new SettledPiece.Rotation(
                        Decimals.round(rotation.x(), ROTATION_PLACES),
                        Decimals.round(rotation.y(), ROTATION_PLACES),
                        Decimals.round(rotation.z(), ROTATION_PLACES),
                        Decimals.round(rotation.w(), ROTATION_PLACES)));
    }

    Piece at(Vector3dc newPosition, Quaterniondc newRotation) {
        return new Piece(kind, variant, shape, length, newPosition, newRotation);
    }

    /** Returns the radius of a sphere that holds it, m. */
    double radius() {
        return length * shape.radius();
    }

    Matrix4d placement() {
        return new Matrix4d().translation(position).rotate(rotation).scale(length);
    }
}
