package swlab.released;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The files from release 1.0.0. */
final class Fixtures {
    private static final Path ORIGINALS = Path.of("src/test/resources/swlab/released");

    private Fixtures() {}

    static void copyTo(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(ORIGINALS)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                Path copy = folder.resolve(ORIGINALS.relativize(file).toString());
                Files.createDirectories(copy.resolveSibling(".").normalize());
                Files.copy(file, copy);
            }
        }
        String path = folder.toString().replace('\\', '/');
        for (String name : List.of("home/settings.properties", "home/progress.json")) {
            Path file = folder.resolve(name);
            Files.writeString(file, Files.readString(file).replace("FOLDER", path));
        }
    }
}
