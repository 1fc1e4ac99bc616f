package swlab.feature.classroom.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class HandInReaderTest {
    @TempDir
    Path folder;

    private static byte[] answers(String student) {
        return "{\"swlab-answers\": 1, \"student\": \"%s\", \"course\": \"c\", \"exercises\": []}"
                .formatted(student)
                .getBytes(UTF_8);
    }

    private static byte[] zip(Charset names, Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, names)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    private List<String> read(byte[] zip) throws IOException {
        return HandInReader.read(Files.write(folder.resolve("class.ZIP"), zip), List.of()).stream()
                .map(file -> file.name() + "|"
                        + (file.homework() == null
                                ? file.problem()
                                : file.homework().student()))
                .toList();
    }

    @Test
    void aPlatformsZipIsReadWithItsFoldersOddNamesAndOtherFiles() throws IOException {
        List<String> files = read(zip(
                UTF_8,
                Map.of(
                        "Student Ä_101_assignsubmission_file/", new byte[0],
                        "Student Ä_101_assignsubmission_file/a.answers.json", answers("Student Ä"),
                        "Student Ä_101_assignsubmission_onlinetext/onlinetext.html", "<p>Hello".getBytes(UTF_8),
                        "__MACOSX/._a.answers.json", new byte[] {0, 5},
                        "studentb_LATE_7_99_b.answers-1.json.txt", answers("Student B"),
                        "studentc_8_98_work.zip", zip(UTF_8, Map.of("work/c.json", answers("Student C"))),
                        "studentd_9_97_video.mp4", new byte[3 << 20],
                        "../up\\e.json", answers("Student E"),
                        "x/.DS_Store", new byte[1])));

        assertThat(files)
                .zipSatisfy(
                        List.of(
                                "../up/e.json|Student E",
                                "Student Ä_101_assignsubmission_file/a.answers.json|Student Ä",
                                "onlinetext.html|this is not an answers file",
                                "-1.json.txt|Student B",
                                "studentc_8_98_work.zip/work/c.json|Student C",
                                "video.mp4|this file is larger than 2 MB"),
                        (file, part) -> assertThat(file).contains(part));
        assertThat(folder.toFile().list()).containsExactly("class.ZIP");
    }

    @Test
    void namesThatAreNotMarkedAsUtf8ReadRightFromWindowsAndMacOs() throws IOException {
        String unmarked = new String("Müller.json".getBytes(UTF_8), StandardCharsets.ISO_8859_1);

        assertThat(read(zip(Charset.forName("IBM437"), Map.of("Müller.json", answers("M")))))
                .containsExactly("Müller.json|M");
        assertThat(read(zip(StandardCharsets.ISO_8859_1, Map.of(unmarked, answers("M")))))
                .containsExactly("Müller.json|M");
    }

    @Test
    void aDamagedFileInAZipDoesNotStopTheOthers() throws IOException {
        byte[] inner = zip(UTF_8, Map.of("b.json", answers("B")));

        assertThat(read(zip(
                        UTF_8,
                        Map.of("a.json", answers("A"), "b.zip", Arrays.copyOf(inner, 50), "c.zip", new byte[9]))))
                .zipSatisfy(
                        List.of("a.json|A", "b.zip|this file cannot be unpacked", "c.zip|nothing was read"),
                        (file, part) -> assertThat(file).startsWith(part));
    }

    @Test
    void aZipThatIsCutShortOrEmptyIsRefusedByName() throws IOException {
        byte[] whole = zip(UTF_8, Map.of("a.json", answers("A")));

        assertThatThrownBy(() -> read(Arrays.copyOf(whole, whole.length - 30))).hasMessageContaining("cut short");
        assertThatThrownBy(() -> read(new byte[0])).hasMessageContaining("not a zip file");
        assertThatThrownBy(() -> read(zip(UTF_8, Map.of("a/", new byte[0])))).hasMessageContaining("no files");
    }

    @Test
    void tooManyFilesAndTooManyBytesAreRefused() {
        assertThatThrownBy(() -> read(zip(UTF_8, files(HandInReader.MOST_FILES + 1, 0))))
                .hasMessageContaining("more than 5,000 files");
        assertThatThrownBy(() -> read(zip(UTF_8, files(HandInReader.MOST_MEGABYTES / 2 + 1, 2 << 20))))
                .hasMessageContaining("more than 200 MB");
    }

    private static Map<String, byte[]> files(int count, int size) {
        byte[] content = new byte[size];
        return IntStream.range(0, count)
                .boxed()
                .collect(Collectors.toMap(number -> number + ".json", number -> content));
    }
}
