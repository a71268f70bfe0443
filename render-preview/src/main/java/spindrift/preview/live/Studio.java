package spindrift.preview.live;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import spindrift.presets.Preset;
import spindrift.preview.Quality;
import spindrift.preview.asset.Picture;
import spindrift.preview.camera.Eye;
import spindrift.preview.camera.View;
import spindrift.preview.draw.Laps;
import spindrift.preview.draw.Renderer;
import spindrift.preview.draw.Shot;
import spindrift.preview.gl.NoGlException;
import spindrift.preview.scenery.Scenery;
import spindrift.preview.wind.Block;
import spindrift.preview.world.World;

/** Draws what a request asks for: its world and, beside it, a rival's. For use by the thread that made it. */
final class Studio implements AutoCloseable {
    private final Renderer renderer = new Renderer();
    private final Consumer<Block> speakers;
    private Optional<Player> player = Optional.empty();
    private Optional<Second> second = Optional.empty();
    private final String device = renderer.device();
    private Laps laps = Laps.NONE;
    private Picture rivalPicture = new Picture(1, 1);

    private record Second(Player player, Renderer renderer) {}

    Studio(Consumer<Block> speakers) throws NoGlException {
        this.speakers = speakers;
    }

    /** What the last picture was drawn with, and what it cost. */
    Effort effort(World world, double scale) {
        int objects = laps == Laps.NONE ? 0 : renderer.objects();
        return new Effort(device, world.quality(), scale, laps.seconds(), objects);
    }

    /** Returns the world as a request wants it, some seconds after the last call. */
    World follow(Request request, Quality quality, double seconds) {
        laps = request.timed() ? Laps.start() : Laps.NONE;
        player = player.or(() -> Optional.of(new Player(request, quality, speakers)));
        World world = player.orElseThrow().follow(request, quality, seconds);
        laps.lap("Simulation");
        if (request.rival().isEmpty()) {
            closeSecond();
            return world;
        }
        Request other = request.ofRival();
        if (second.isPresent()) {
            second.get().player.follow(other, quality, seconds);
        } else {
            // Both start afresh, so that whatever is the same in their presets is the same in the picture.
            second = Optional.of(new Second(new Player(other, quality, block -> {}), renderer.companion()));
            Stream.of(world, second.get().player.world()).forEach(each -> each.seek(world.time()));
        }
        return world;
    }

    /** Draws a picture that nobody sees, so that the shaders are ready for the first that somebody does. */
    void warmUp() {
        Preset preset = Preset.defaults();
        World world = new World(preset, Scenery.of(preset), Quality.NORMAL, 0, (unstepped, time) -> {});
        draw(world, Shot.plain(View.ORBIT.camera(), 64, 36));
        renderer.read(new Picture(64, 36));
    }

    void draw(World world, Shot shot) {
        Eye eye = Eye.of(shot.camera(), world);
        if (shot.samples() > 1 && laps != Laps.NONE) {
            laps = Laps.start();
        }
        renderer.draw(world, eye, shot, laps);
        second.ifPresent(rival -> rival.renderer.draw(rival.player.world(), eye, shot, laps));
    }

    void read(Request request, Picture picture) {
        renderer.read(picture);
        laps.lap("Readback");
        second.ifPresent(rival -> {
            if (rivalPicture.width() != picture.width() || rivalPicture.height() != picture.height()) {
                rivalPicture = new Picture(picture.width(), picture.height());
            }
            rival.renderer.read(rivalPicture);
            int columns = (int) Math.round(request.rival().orElseThrow().wipe() * picture.width());
            for (int start = 0; start < picture.pixels().length; start += picture.width()) {
                System.arraycopy(rivalPicture.pixels(), start, picture.pixels(), start, columns);
            }
        });
    }

    private void closeSecond() {
        second.ifPresent(rival -> rival.renderer.close());
        second = Optional.empty();
    }

    @Override
    public void close() {
        closeSecond();
        renderer.close();
    }
}
