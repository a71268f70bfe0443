package spindrift.simulation.io.model;

import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.simulation.io.image.ArgbImage;

/**
 * The material of a part of the artist's model.
 *
 * @param color linear; it multiplies the texture
 * @param cloth whether light shines through it
 */
public record MeshMaterial(Vector3dc color, Optional<ArgbImage> texture, boolean cloth) {
    public static final MeshMaterial NONE = new MeshMaterial(new Vector3d(1), Optional.empty(), false);
}
