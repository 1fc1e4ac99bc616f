package swlab.feature.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where the app keeps settings, unsaved work and progress. */
public final class Home {
    private Home() {}

    /**
     * Uses the {@code swlab.home} property if it is set, then {@code SWLAB_HOME}, and otherwise {@code .swlab} in the
     * user's home folder.
     */
    public static Path folder() {
        String chosen = System.getProperty("swlab.home", System.getenv("SWLAB_HOME"));
        return chosen == null || chosen.isBlank()
                ? Path.of(System.getProperty("user.home"), ".swlab")
                : Path.of(chosen);
    }

    /** Renames a file that cannot be read, so that nothing overwrites it, and returns its new place. */
    public static Path setAside(Path file) {
        Path aside = file.resolveSibling(file.getFileName() + ".damaged");
        for (int n = 2; Files.exists(aside); n++) {
            aside = file.resolveSibling(file.getFileName() + ".damaged-" + n);
        }
        try {
            Renaming.move(file, aside);
            return aside;
        } catch (IOException e) {
            throw AtomicFile.unwritable(file, e);
        }
    }
}
