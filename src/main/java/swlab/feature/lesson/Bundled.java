package swlab.feature.lesson;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import swlab.engine.text.Resources;

/**
 * The lessons on the class path. They are read as resources: a zip file system would be closed for good by the
 * interrupt that cancels one reading.
 */
final class Bundled {
    private static final String TEMPLATE = "/lessons/template.md";
    private static final String COURSE = "lessons/course/";

    private Bundled() {}

    static String template() {
        return Resources.text(Bundled.class, TEMPLATE);
    }

    static String lecture() {
        return Resources.text(Bundled.class, "/lessons/lecture.md");
    }

    static String lesson(String name) {
        return Resources.text(Bundled.class, "/" + COURSE + name);
    }

    static List<String> names() {
        return namesBeside(requireNonNull(Bundled.class.getResource(TEMPLATE)));
    }

    /** The course's file names, in the folder or jar that holds the template. */
    static List<String> namesBeside(URL template) {
        try {
            if (!(template.openConnection() instanceof JarURLConnection connection)) {
                return Course.files(Path.of(template.toURI()).resolveSibling("course")).stream()
                        .map(file -> String.valueOf(file.getFileName()))
                        .toList();
            }
            connection.setUseCaches(false);
            try (JarFile jar = connection.getJarFile()) {
                return jar.stream()
                        .map(JarEntry::getName)
                        .filter(name -> name.startsWith(COURSE) && name.endsWith(".md"))
                        .map(name -> name.substring(COURSE.length()))
                        .sorted()
                        .toList();
            }
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("the bundled lessons cannot be listed", e);
        }
    }
}
