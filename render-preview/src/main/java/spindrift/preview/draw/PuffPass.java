package spindrift.preview.draw;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.Layer;
import spindrift.preview.gl.GlObject;
import spindrift.preview.gl.Owner;
import spindrift.preview.gl.Variants;
import spindrift.preview.ship.Fleet;
import spindrift.preview.splash.Puff;

/** Draws spray, smoke and flame. */
final class PuffPass implements GlObject {
    private final Owner owner = new Owner();
    private final Variants shader = owner.own(new Variants("puff.vert", "puff.frag"));
    private final Quads sprites = owner.own(new Quads(3));

    void draw(Scene scene) {
        Fleet fleet = scene.world().fleet();
        if (fleet.splashes().puffs().isEmpty()) {
            return;
        }
        double lag = fleet.lag();
        Vector3d place = new Vector3d();
        for (Puff puff : fleet.splashes().puffs()) {
            if (puff.stuff() != Puff.Stuff.SPRAY || scene.shows(Layer.FOAM)) {
                puff.position(lag, place).sub(scene.lens().position());
                Vector3dc velocity = puff.velocity();
                sprites.add(
                        place.x,
                        place.y,
                        place.z,
                        puff.radius(lag),
                        velocity.x(),
                        velocity.y(),
                        velocity.z(),
                        puff.age(lag),
                        puff.seed(),
                        puff.stuff() == Puff.Stuff.SMOKE ? 1 : 0,
                        puff.stuff() == Puff.Stuff.FLAME ? 1 : 0,
                        0);
            }
        }
        scene.applyTo(shader.use());
        Veil.draw(sprites::flush);
    }

    @Override
    public void close() {
        owner.close();
    }
}
