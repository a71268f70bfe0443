package spindrift.renderer.gl;

import java.util.ArrayDeque;
import java.util.Deque;

/** Closes the objects that it is given, last first, when it is closed itself. */
public final class GlResources implements GlObject {
    private final Deque<GlObject> objects = new ArrayDeque<>();

    public <T extends GlObject> T add(T object) {
        objects.push(object);
        return object;
    }

    @Override
    public void close() {
        while (!objects.isEmpty()) {
            objects.pop().close();
        }
    }
}
