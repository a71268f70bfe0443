package spindrift.renderer.scatter;

import java.util.List;
import spindrift.presets.coast.SettledPiece;
import spindrift.simulation.coast.Terrain;

/** The pieces of one spawner, and their one mesh in the world. */
public final class Scatter {
    private final List<SettledPiece> settled;
    private final List<Piece> pieces;
    private final ScatterMesh mesh;

    /** Pieces whose model is missing are left out of the mesh. */
    public Scatter(List<SettledPiece> settled, PieceShapes shapes, Terrain terrain) {
        this.settled = settled;
        pieces = settled.stream()
                .filter(piece -> shapes.has(piece.kind()))
                .map(piece -> Piece.of(piece, shapes, terrain))
                .toList();
        mesh = ScatterMesh.join(pieces.stream()
                .map(piece -> new ScatterMesh.Placed(piece.shape().mesh(), piece.placement()))
                .toList());
    }

    /** Returns the pieces as a bake stores them. */
    public List<SettledPiece> settled() {
        return settled;
    }

    public ScatterMesh mesh() {
        return mesh;
    }

    public boolean isEmpty() {
        return pieces.isEmpty();
    }

    List<Piece> pieces() {
        return pieces;
    }
}
