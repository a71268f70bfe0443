package spindrift.preview.hull;

import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.preview.asset.Picture;

/**
 * The look of a part of the artist's model.
 *
 * @param color linear; it multiplies the texture
 * @param cloth whether light shines through it
 */
public record Paint(Vector3dc color, Optional<Picture> texture, boolean cloth) {
    static final Paint NONE = new Paint(new Vector3d(1), Optional.empty(), false);
}
