package swlab.feature.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StorageTest {
    @TempDir
    Path folder;

    @Test
    void troubleIsToldOnceAndTheNewestTextsAreWrittenWhenItEnds() throws IOException {
        Path home = Files.createFile(folder.resolve("home"));
        Storage storage = new Storage(home);
        List<Boolean> troubled = new ArrayList<>();
        storage.onChange(() -> troubled.add(storage.trouble().isPresent()));
        storage.keep("a", "old");
        storage.keep("a", "new");
        storage.keep("deep/b", "b");
        Files.delete(home);
        storage.keep("c", "c");
        assertThat(troubled).containsExactly(true, false);
        assertThat(home.resolve("a")).hasContent("new");
        assertThat(home.resolve("deep/b")).hasContent("b");
    }

    @Test
    void aWriteRemovesTheTemporaryFilesOfKilledProcessesAndNoOthers() throws IOException {
        String dead = ".swlab-999999999-";
        List<Path> abandoned = List.of(old(dead + UUID.randomUUID()), old(".swlab-" + UUID.randomUUID()));
        Path fresh = old(dead + UUID.randomUUID());
        Files.setLastModifiedTime(fresh, FileTime.fromMillis(System.currentTimeMillis() + 600_000));
        List<Path> others = List.of(
                fresh, old(".swlab-" + ProcessHandle.current().pid() + "-" + UUID.randomUUID()), old(".swlab-notes"));
        AtomicFile.write(folder.resolve("out.csv"), "x");
        assertThat(abandoned).noneMatch(Files::exists);
        assertThat(others).allMatch(Files::exists);
    }

    private Path old(String name) throws IOException {
        return Files.setLastModifiedTime(Files.createFile(folder.resolve(name + ".tmp")), FileTime.fromMillis(1_000));
    }

    @Test
    void aRenameOutlastsABriefHold() throws IOException {
        AtomicInteger tries = new AtomicInteger();
        Renaming.persist(() -> {
            if (tries.incrementAndGet() < 3) {
                throw new AccessDeniedException("out.csv");
            }
        });
        assertThat(tries).hasValue(3);
    }

    @Test
    void aLastingHoldIsNamedAsTheCauseAndOtherFailuresAreNot() {
        IOException held = catchThrowableOfType(
                IOException.class,
                () -> Renaming.persist(() -> {
                    throw new FileSystemException("out.csv", null, "being used by another process");
                }));
        assertThat(AtomicFile.unwritable(Path.of("out.csv"), held)).hasMessageContainingAll("out.csv", "Excel");
        assertThatThrownBy(() -> Renaming.persist(() -> {
                    throw new NoSuchFileException("out.csv");
                }))
                .isInstanceOf(NoSuchFileException.class);
    }
}
