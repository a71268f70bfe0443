package spindrift.renderer.effects;

import java.util.Comparator;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.water.Layer;
import spindrift.renderer.frame.FrameContext;
import spindrift.renderer.frame.LineBatch;
import spindrift.renderer.gl.AlphaBlend;
import spindrift.renderer.gl.GlObject;
import spindrift.renderer.gl.GlResources;
import spindrift.renderer.gl.ShaderVariants;
import spindrift.renderer.gl.SpriteBatch;
import spindrift.simulation.particles.ParticleKind;
import spindrift.simulation.particles.ParticlesSnapshot;

/** Draws spray, smoke, flame and the streaks of the guiding wind. */
public final class ParticlePass implements GlObject {
    /** The attributes of {@code particle.vert}: position, radius, velocity, age, seed, smoke, flame, soot and sheet. */
    private static final List<Integer> LAYOUT = List.of(3, 1, 3, 1, 1, 1, 1, 1, 1);

    private final GlResources resources = new GlResources();
    private final ShaderVariants shader =
            resources.add(new ShaderVariants("effects/particle.vert", "effects/particle.frag"));
    private final SpriteBatch sprites = resources.add(new SpriteBatch(LAYOUT));

    private final LineBatch lines = resources.add(new LineBatch());

    public void draw(FrameContext frame) {
        drawParticles(frame);
        drawStreaks(frame);
    }

    private void drawStreaks(FrameContext frame) {
        List<ParticlesSnapshot.Streak> streaks = frame.world().particles().streaks();
        for (ParticlesSnapshot.Streak streak : streaks) {
            List<Vector3dc> path = streak.path();
            for (int i = 1; i < path.size(); i++) {
                lines.line(
                        path.get(i - 1),
                        path.get(i),
                        0xffffff,
                        0.85
                                * Math.sin(Math.PI * streak.age())
                                * Math.sin(Math.PI * Math.pow(i / (double) path.size(), 2)));
            }
        }
        if (!streaks.isEmpty()) {
            lines.flush(frame);
        }
    }

    private void drawParticles(FrameContext frame) {
        List<ParticlesSnapshot.Airborne> particles = frame.world().particles().airborne();
        if (particles.isEmpty()) {
            return;
        }
        Vector3d fromCamera = new Vector3d();
        // Flames are drawn last, to shine through their own smoke.
        for (ParticlesSnapshot.Airborne particle : particles.stream()
                .sorted(Comparator.comparingInt(each -> flag(each, ParticleKind.FIRE)))
                .toList()) {
            boolean isWater = particle.kind() == ParticleKind.SPRAY || particle.kind() == ParticleKind.SHEET;
            if (!isWater || frame.shows(Layer.FOAM)) {
                particle.position().sub(frame.projection().position(), fromCamera);
                Vector3dc velocity = particle.velocity();
                sprites.add(
                        fromCamera.x,
                        fromCamera.y,
                        fromCamera.z,
                        particle.radius(),
                        velocity.x(),
                        velocity.y(),
                        velocity.z(),
                        particle.age(),
                        particle.seed(),
                        flag(particle, ParticleKind.SMOKE) + flag(particle, ParticleKind.SOOT),
                        flag(particle, ParticleKind.MUZZLE_FLASH) + flag(particle, ParticleKind.FIRE),
                        flag(particle, ParticleKind.SOOT),
                        flag(particle, ParticleKind.SHEET));
            }
        }
        frame.applyTo(shader.use());
        AlphaBlend.draw(sprites::flush);
    }

    private static int flag(ParticlesSnapshot.Airborne particle, ParticleKind kind) {
        return particle.kind() == kind ? 1 : 0;
    }

    @Override
    public void close() {
        resources.close();
    }
}
