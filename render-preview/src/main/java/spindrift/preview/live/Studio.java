package spindrift.preview.live;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import spindrift.preview.asset.Picture;
import spindrift.preview.draw.Renderer;
import spindrift.preview.draw.Shot;
import spindrift.preview.gl.NoGlException;
import spindrift.preview.wind.Block;
import spindrift.preview.world.Eye;
import spindrift.preview.world.World;

/** Draws what a request asks for: its world and, beside it, a rival's. For use by the thread that made it. */
final class Studio implements AutoCloseable {
    private final Renderer renderer = new Renderer();
    private final Consumer<Block> speakers;
    private Optional<Player> player = Optional.empty();
    private Optional<Second> second = Optional.empty();
    private Picture rivalPicture = new Picture(1, 1);

    private record Second(Player player, Renderer renderer) {}

    Studio(Consumer<Block> speakers) throws NoGlException {
        this.speakers = speakers;
    }

    String device() {
        return renderer.device();
    }

    /** Returns the world as a request wants it, some seconds after the last call. */
    World follow(Request request, double seconds) {
        player = player.or(() -> Optional.of(new Player(request, speakers)));
        World world = player.orElseThrow().follow(request, seconds);
        if (request.rival().isEmpty()) {
            closeSecond();
            return world;
        }
        Request other = request.ofRival();
        if (second.isPresent()) {
            second.get().player.follow(other, seconds);
        } else {
            // Both start afresh, so that whatever is the same in their presets is the same in the picture.
            second = Optional.of(new Second(new Player(other, block -> {}), renderer.companion()));
            Stream.of(world, second.get().player.world()).forEach(each -> each.seek(world.time()));
        }
        return world;
    }

    void draw(World world, Shot shot) {
        Eye eye = Eye.of(shot.camera(), world);
        renderer.draw(world, eye, shot);
        second.ifPresent(rival -> rival.renderer.draw(rival.player.world(), eye, shot));
    }

    void read(Request request, Picture picture) {
        renderer.read(picture);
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
