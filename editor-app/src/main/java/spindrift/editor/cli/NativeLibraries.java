package spindrift.editor.cli;

import java.net.URI;
import java.nio.file.Path;

/**
 * Tells LWJGL where the build has unpacked its libraries. That folder must stay off the class path, or the JVM would refuse to
 * write the archive of classes that shortens start-up.
 */
final class NativeLibraries {
    private NativeLibraries() {}

    static void locate() {
        Path jar = Path.of(URI.create(NativeLibraries.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString()));
        System.setProperty(
                "org.lwjgl.librarypath", jar.resolveSibling("lib/natives").toString());
        // The build takes the libraries from the jars that they belong to, so hashing them at each start finds nothing.
        System.setProperty("org.lwjgl.util.NoHashChecks", "true");
    }
}
