package swlab.shell.ui.playground;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import swlab.engine.scenario.Scenario;
import swlab.engine.scenario.ScenarioReader;
import swlab.engine.scenario.ScenarioWriter;
import swlab.engine.text.BadInput;
import swlab.feature.files.AtomicFile;
import swlab.feature.files.TextFile;

/** Reads and writes the user's scenario files, and remembers what each held, to notice a change made elsewhere. */
final class FileLink {
    private static final String UNKNOWN = "unknown";

    private final Map<Path, String> digests = new ConcurrentHashMap<>();

    static String text(Path file) {
        return TextFile.read(file, ScenarioReader.MAX_MEGABYTES);
    }

    static String digest(String text) {
        return UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8)).toString();
    }

    /** Notes what a file held when its scenario came on the screen. */
    void seen(Path file, String digest) {
        digests.put(file.toAbsolutePath(), digest);
    }

    /** Of the file as it was last opened or saved. */
    String digestOf(Path file) {
        return digests.getOrDefault(file.toAbsolutePath(), UNKNOWN);
    }

    /** Whether saving would overwrite something that the user has not seen here. */
    boolean changedElsewhere(Path file) {
        try {
            return Files.isRegularFile(file) && !digest(text(file)).equals(digestOf(file));
        } catch (BadInput unreadable) {
            return true;
        }
    }

    void write(Path file, Scenario scenario) {
        String text = ScenarioWriter.write(scenario);
        AtomicFile.write(file, text);
        seen(file, digest(TextFile.normalize(text)));
    }
}
