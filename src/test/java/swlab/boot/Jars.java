package swlab.boot;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.spi.ToolProvider;

/** Packs compiled classes, because the quick start takes only jars. */
public final class Jars {
    private Jars() {}

    /** A jar in a folder, of the package that a class is in. */
    public static Path ofPackage(Class<?> member, Path folder) throws IOException {
        return pack(member, member.getPackageName().replace('.', '/'), folder);
    }

    /** The same, of everything that was compiled with it. */
    static Path ofAll(Class<?> member, Path folder) throws IOException {
        return pack(member, ".", folder);
    }

    private static Path pack(Class<?> member, String inside, Path folder) throws IOException {
        try {
            Path classes = Path.of(
                    member.getProtectionDomain().getCodeSource().getLocation().toURI());
            Path jar = folder.resolve(member.getSimpleName() + ".jar");
            int status = ToolProvider.findFirst("jar")
                    .orElseThrow()
                    .run(System.out, System.err, "cf", jar.toString(), "-C", classes.toString(), inside);
            if (status != 0) {
                throw new IOException("Cannot pack " + inside);
            }
            return jar;
        } catch (URISyntaxException e) {
            throw new IOException(e);
        }
    }
}
