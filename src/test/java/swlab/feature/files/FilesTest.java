package swlab.feature.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import swlab.engine.text.BadInput;

class FilesTest {
    private static String read(byte[] bytes) {
        return TextFile.read(new ByteArrayInputStream(bytes), "f", 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "windows-1252"})
    void readsAnyEncodingAndLineEnding(String name) {
        Charset charset = Charset.forName(name);
        for (String mark :
                name.equals("UTF-8") ? List.of("", "\uFEFF") : List.of(name.startsWith("UTF") ? "\uFEFF" : "")) {
            assertThat(read((mark + "Größe\r\n€\r–1\n").getBytes(charset))).isEqualTo("Größe\n€\n–1\n");
        }
    }

    @Test
    void saysWhyAFileCannotBeRead(@TempDir Path folder) {
        assertThatThrownBy(() -> TextFile.read(folder, 1)).hasMessageContaining("is a folder");
        assertThatThrownBy(() -> TextFile.read(folder.resolve("gone.swl"), 1))
                .hasMessageContaining("gone.swl: There is no such file");
        assertThatThrownBy(() -> read(new byte[] {'P', 'K', 3, 4, 0, 0})).hasMessageContaining("not a text file");
        assertThatThrownBy(() -> read(new byte[(1 << 20) + 1])).hasMessageContaining("limit of 1 MB");
        assertThat(read("x".repeat(1 << 20).getBytes(StandardCharsets.UTF_8))).hasSize(1 << 20);
    }

    @Test
    void aFailedWriteLeavesTheOldFileAndNoLitter(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("kept.swl");
        AtomicFile.write(file, "old");
        assertThatThrownBy(() -> AtomicFile.write(file, out -> {
                    out.write(new byte[200_000]);
                    throw new IOException("disk full");
                }))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("disk full");
        assertThatThrownBy(() -> AtomicFile.write(file, out -> {
                    throw new CancellationException();
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(file).hasContent("old");
        try (Stream<Path> all = Files.list(folder)) {
            assertThat(all).containsExactly(file);
        }
    }

    @Test
    void saysWhyAFileCannotBeWritten(@TempDir Path folder) {
        assertThatThrownBy(() -> AtomicFile.write(folder, "x")).hasMessageContaining("is a folder");
        assertThatThrownBy(() -> AtomicFile.write(folder.resolve("no/such.swl"), "x"))
                .hasMessageContaining("folder does not exist");
    }

    @Test
    void replacingKeepsPermissionsAndLinks(@TempDir Path folder) throws IOException {
        assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("posix"));
        Path file = Files.writeString(folder.resolve("private.swl"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link.swl"), file);
        AtomicFile.write(link, "new");
        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    @Test
    void damagedFilesAreSetAsideWithoutOverwritingEachOther(@TempDir Path folder) {
        Path file = folder.resolve("new/home/progress");
        new Storage(folder).keep("new/home/progress", "first");
        Path first = Home.setAside(file);
        new Storage(folder).keep("new/home/progress", "second");
        assertThat(Home.setAside(file)).hasContent("second");
        assertThat(first).hasContent("first");
        assertThat(file).doesNotExist();
    }
}
