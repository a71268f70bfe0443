package spindrift.renderer.sky;

import org.joml.Vector3dc;
import spindrift.presets.Preset;
import spindrift.presets.form.Pair;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.Zone;
import spindrift.renderer.frame.FrameContext;
import spindrift.renderer.gl.AlphaBlend;
import spindrift.renderer.gl.FullScreenTriangle;
import spindrift.renderer.gl.GlObject;
import spindrift.renderer.gl.GlResources;
import spindrift.renderer.gl.ShaderProgram;
import spindrift.renderer.gl.ShaderVariants;
import spindrift.simulation.math.ShaderMath;

/** Draws a column of rain, under a cloud of its own, over each rainy weather zone. It fades out as the camera enters, where raindrops take over. */
public final class RainShaftPass implements GlObject {
    /** The extinction in the middle of a downpour, per metre. */
    private static final double MAX_DENSITY = 0.002;

    /** A column has its full density once the sky's squalls setting reaches this. */
    private static final double FULL_AT_SQUALLS = 0.1;

    private final GlResources resources = new GlResources();
    private final FullScreenTriangle screen = resources.add(new FullScreenTriangle());
    private final ShaderVariants shader =
            resources.add(new ShaderVariants("gl/full-screen.vert", "sky/rain-shaft.frag"));

    public void draw(FrameContext frame) {
        Preset preset = frame.world().preset();
        CloudLayers layers = CloudLayers.of(preset);
        Vector3dc camera = frame.projection().position();
        for (Zone zone : preset.get(Preset.WIND).get(Wind.ZONES)) {
            Pair centre = zone.get(Zone.POSITION);
            double radius = zone.get(Zone.RADIUS) + zone.get(Zone.BLEND);
            double distance = Math.hypot(camera.x() - centre.first(), camera.z() - centre.second());
            double density = MAX_DENSITY
                    * zone.get(Zone.RAIN)
                    * Math.min(layers.squalls() / FULL_AT_SQUALLS, 1)
                    * ShaderMath.smoothstep(zone.get(Zone.RADIUS), radius, distance);
            if (density > 0 && camera.y() > 0) {
                ShaderProgram program = frame.applyTo(shader.use());
                program.set("shaftCentre", centre.first(), centre.second());
                program.set("shaftRadius", radius);
                program.set("shaftHeight", zone.get(Zone.HEIGHT) + zone.get(Zone.BLEND));
                program.set("shaftSlant", layers.slant().x(), layers.slant().z());
                program.set("shaftDensity", density);
                AlphaBlend.draw(screen::draw);
            }
        }
    }

    @Override
    public void close() {
        resources.close();
    }
}
