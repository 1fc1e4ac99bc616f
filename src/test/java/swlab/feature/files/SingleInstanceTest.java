package swlab.feature.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SingleInstanceTest {
    @TempDir
    Path home;

    /** Stands for a window: it prints what later starts hand it, until it is killed. */
    public static final class First {
        private First() {}

        public static void main(String[] arguments) throws IOException {
            try (SingleInstance instance =
                    SingleInstance.claim(Path.of(arguments[0]), null).orElseThrow()) {
                System.out.println("ready");
                instance.listen(
                        Runnable::run,
                        file -> System.out.println(file.map(Path::toString).orElse("none")));
                System.in.readAllBytes();
            }
        }
    }

    @Test
    @Tag("process")
    void aLaterStartHandsItsFileOverAndAKilledOneBlocksNothing() throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classes = System.getProperty("java.class.path");
        Process first = new ProcessBuilder(java, "-cp", classes, First.class.getName(), home.toString()).start();
        try (BufferedReader out = first.inputReader(StandardCharsets.UTF_8)) {
            assertThat(out.readLine()).isEqualTo("ready");
            Path relative = Path.of("week 7 (1).md");
            assertThat(SingleInstance.claim(home, relative)).isEmpty();
            assertThat(out.readLine()).isEqualTo(relative.toAbsolutePath().toString());
            assertThat(SingleInstance.claim(home, null)).isEmpty();
            assertThat(out.readLine()).isEqualTo("none");
        } finally {
            first.destroyForcibly().waitFor();
        }
        SingleInstance.claim(home, null).orElseThrow().close();
    }

    @Test
    void aStartWhileTheWindowClosesWaitsAndOpensItsOwn() {
        SingleInstance closing = SingleInstance.claim(home, null).orElseThrow();
        closing.stopListening();
        CompletableFuture<Optional<SingleInstance>> next =
                CompletableFuture.supplyAsync(() -> SingleInstance.claim(home, Path.of("mine.swl")));
        while (!next.isDone() && !Files.isDirectory(home.resolve("to-open"))) {
            Thread.onSpinWait();
        }
        assertThat(next).isNotDone();
        closing.close();
        next.join().orElseThrow().close();
        assertThat(home.resolve("to-open")).isEmptyDirectory();
    }

    @Test
    void aFrozenWindowIsNamedAndNoSecondOneOpens() {
        try (SingleInstance frozen = SingleInstance.claim(home, null).orElseThrow()) {
            frozen.listen(never -> {}, file -> {});
            assertThatThrownBy(() -> SingleInstance.claim(home, null, Duration.ofMillis(50)))
                    .hasMessageContaining("does not answer");
        }
        assertThat(home.resolve("to-open")).isEmptyDirectory();
    }

    @Test
    void aHomeThatCannotBeWrittenStillGetsAWindow() throws IOException {
        Optional<SingleInstance> instance = SingleInstance.claim(Files.createFile(home.resolve("file")), null);
        assertThat(instance).isPresent();
        instance.get().close();
    }
}
