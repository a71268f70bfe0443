package spindrift.preview.draw;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.water.Layer;
import spindrift.preview.gl.GlObject;
import spindrift.preview.gl.Owner;
import spindrift.preview.gl.Variants;
import spindrift.preview.ship.Fleet;
import spindrift.preview.splash.Puff;
import spindrift.preview.splash.Streak;

/** Draws spray, smoke, flame and the streaks of the guiding wind. */
final class PuffPass implements GlObject {
    private final Owner owner = new Owner();
    private final Variants shader = owner.own(new Variants("puff.vert", "puff.frag"));
    private final Quads sprites = owner.own(new Quads(3));

    private final Sketch sketch = owner.own(new Sketch());

    void draw(Scene scene) {
        drawPuffs(scene);
        drawStreaks(scene);
    }

    private void drawStreaks(Scene scene) {
        Collection<Streak> streaks = scene.world().fleet().splashes().streaks();
        for (Streak streak : streaks) {
            List<Vector3dc> path = streak.path();
            for (int i = 1; i < path.size(); i++) {
                sketch.line(
                        path.get(i - 1),
                        path.get(i),
                        0xffffff,
                        0.85
                                * Math.sin(Math.PI * streak.age())
                                * Math.sin(Math.PI * Math.pow(i / (double) path.size(), 2)));
            }
        }
        if (!streaks.isEmpty()) {
            sketch.flush(scene);
        }
    }

    private void drawPuffs(Scene scene) {
        Fleet fleet = scene.world().fleet();
        if (fleet.splashes().puffs().isEmpty()) {
            return;
        }
        double lag = fleet.lag();
        Vector3d place = new Vector3d();
        // Flames are drawn last, to shine through their own smoke.
        for (Puff puff : fleet.splashes().puffs().stream()
                .sorted(Comparator.comparingInt(each -> is(each, Puff.Stuff.FIRE)))
                .toList()) {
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
                        is(puff, Puff.Stuff.SMOKE) + is(puff, Puff.Stuff.SOOT),
                        is(puff, Puff.Stuff.FLAME) + is(puff, Puff.Stuff.FIRE),
                        is(puff, Puff.Stuff.SOOT));
            }
        }
        scene.applyTo(shader.use());
        Veil.draw(sprites::flush);
    }

    private static int is(Puff puff, Puff.Stuff stuff) {
        return puff.stuff() == stuff ? 1 : 0;
    }

    @Override
    public void close() {
        owner.close();
    }
}
