package swlab.feature.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BundledTest {
    @Test
    void theCourseIsFoundInsideAJar(@TempDir Path folder) throws IOException {
        Path jar = folder.resolve("my app.jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            for (String name : List.of("template.md", "course/02-b.md", "course/01-a.md", "examples/x.swl")) {
                out.putNextEntry(new JarEntry("lessons/" + name));
            }
        }
        assertThat(Bundled.namesBeside(URI.create("jar:" + jar.toUri() + "!/lessons/template.md")
                        .toURL()))
                .containsExactly("01-a.md", "02-b.md");
    }
}
