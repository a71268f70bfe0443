package spindrift.pipeline.bake;

import java.io.IOException;

/** One file of a bake: its name in the folder, about how many bytes it will take, and how to make them. */
record OutputFile(String file, long estimate, Content content) {
    interface Content {
        byte[] make() throws IOException, InterruptedException;
    }
}
