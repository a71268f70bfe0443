package spindrift.pipeline.bake;

import java.io.IOException;

/** One file of a bake: its path in the folder, its estimated size in bytes, and the function that generates it. */
record OutputFile(String file, long estimate, Content content) {
    interface Content {
        byte[] make() throws IOException, InterruptedException;
    }
}
