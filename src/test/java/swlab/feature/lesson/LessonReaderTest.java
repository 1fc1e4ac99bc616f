package swlab.feature.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import swlab.engine.text.BadInput;

class LessonReaderTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE"})
    void aLessonSavedOnWindowsIsTheSameLesson(String encoding) throws IOException {
        String text = Course.template();
        Path file = Files.writeString(folder.resolve("a.md"), text);
        Lesson clean = LessonReader.read(file);
        Files.writeString(file, "\uFEFF" + text.replace("\n", "\r\n"), Charset.forName(encoding));
        assertThat(LessonReader.read(file)).isEqualTo(clean);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            It is {14 = result}. | two braces
            It is {{result = 14}}. | starts with the value
            [Go](show:after the first pop) | angle brackets
            [Go] (show:end) | angle brackets
            "##Next page" | put a space
            ```scenario/push 1/```exercise/predict result/``` | never closed
            """)
    void aSlipOfTheAuthorIsNamedOnItsLine(String lines, String reason) {
        assertThatThrownBy(() -> Lessons.read("# T\n## P\n" + lines.replace('/', '\n')))
                .hasMessageContainingAll("test.md:3:", reason);
    }

    @Test
    void htmlStaysText() {
        String html = "<script src=\"x.js\">alert(1)</script> <img src=\"../x.png\"> <b>b</b>";
        Block block = Lessons.read("# T\n## P\n" + html).pages().get(0).prose().get(0);
        assertThat(StyledText.plain(block.spans())).isEqualTo(html);
        assertThat(block.spans())
                .allMatch(span ->
                        span.kind() == StyledText.Kind.TEXT && span.styles().isEmpty());
    }

    @Test
    void onlyWebLessonMomentAndBenchmarkLinksCanBeFollowed() {
        String links =
                "[a](https://example.org) [b](next.md) [c](show:end) [d](benchmark:x) [e](file:///x.md) [f](../x.md) [g](javascript:x)";
        assertThat(Lessons.read("# T\n## P\n" + links)
                        .pages()
                        .get(0)
                        .prose()
                        .get(0)
                        .spans())
                .filteredOn(span -> span.kind() != StyledText.Kind.TEXT)
                .extracting(StyledText::text)
                .containsExactly("a", "b", "c", "d");
    }

    @Test
    void picturesComeOnlyFromTheLessonsOwnFolder() throws IOException {
        Path inside = Files.createDirectory(folder.resolve("course"));
        Path secret = Files.writeString(folder.resolve("secret.png"), "");
        Path own = Files.writeString(inside.resolve("own.png"), "");
        Path file = inside.resolve("a.md");
        assertThat(LessonReader.read("# T\n## P\n![Own](own.png)", file)
                        .pages()
                        .get(0)
                        .prose())
                .containsExactly(new Block.Figure(own.toRealPath(), "Own"));
        for (String address : List.of(
                "../secret.png", secret.toString(), secret.toUri().toString(), "https://example.invalid/a.png")) {
            assertThatThrownBy(() -> LessonReader.read("# T\n## P\n![x](" + address + ")", file))
                    .hasMessageContainingAll("a.md:3:", "outside the lesson's folder");
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void symbolicLinksDoNotLeadOutOfTheFolder() throws IOException {
        Path inside = Files.createDirectory(folder.resolve("course"));
        Files.createSymbolicLink(inside.resolve("link.png"), Files.writeString(folder.resolve("secret.png"), ""));
        Files.createSymbolicLink(inside.resolve("b.md"), Files.writeString(folder.resolve("secret.md"), "# T\n## P"));
        Files.writeString(inside.resolve("a.md"), "# T\n## P\n![x](link.png)");
        assertThat(Course.open(inside).entries())
                .hasSize(2)
                .allSatisfy(entry -> assertThat(entry.problem()).hasMessageContaining("outside"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Just text | 1 | starts with its title
            ---;swlab: 2;---;# T;## P | 2 | newer version
            '# T;## P;## P' | 3 | already a page
            '# T;## P;;one;two {{3 = result' | 5 | two braces
            '# T;## P;```scenario;push 1' | 3 | never closed
            '# T;## P;```excercise;choose;```' | 3 | Write scenario or exercise
            '# T;## P;```scenario;push 1;windw 3;```' | 5 | window
            '# T;## P;```scenario;push 1;show after the first flip;```' | 5 | never reaches
            '# T;## P;```scenario;pick many;```' | 4 | write pick like
            '# T;## P;```scenario;push 1..20000;```' | 4 | at most 10,000
            '# T;## P;```exercise;choose;question Q;hnit H;```' | 6 | hint
            '# T;## P;```exercise;play;question Q;```' | 4 | needs a scenario
            '# T;## P;```scenario;push 1;```;```exercise;play;question Q;trap prefix;```' | 9 | still answer
            '# T;## P;;{{1 = result}}' | 4 | no scenario
            """)
    void anErrorNamesFileAndLine(String lines, int line, String reason) {
        assertThatThrownBy(() -> Lessons.open(lines.replace(';', '\n'), 1))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith("test.md:" + line + ": ")
                .hasMessageContaining(reason);
    }

    @Test
    void aFolderKeepsItsBrokenLessonsInNumberOrder() throws IOException {
        for (String name : List.of("10-c.md", "2-b.md", "README.md", ".hidden.md")) {
            Files.writeString(folder.resolve(name), name.startsWith("2") ? "broken" : "# T\n## P");
        }
        assertThat(Course.open(folder).entries()).extracting(Course.Entry::id).containsExactly("2-b", "10-c");
        assertThat(Course.open(folder).lessons()).hasSize(1);
    }

    @Property(tries = 150, seed = "3")
    void damageToALessonGivesAComplaintAndNeverACrash(@ForAll long seed) {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder(Course.template());
        List<String> debris = List.of("", "\n", "```", "{{", "}}", "|", "# ", "=", " after ", "9", "- ", "> ", "\n  ");
        for (int i = 0; i < 3; i++) {
            int at = random.nextInt(text.length());
            text.replace(at, at + random.nextInt(12), debris.get(random.nextInt(debris.size())));
        }
        try {
            Lesson lesson = Lessons.read(text.toString());
            lesson.pages().forEach(page -> OpenPage.openStrictly(lesson, page, seed));
        } catch (BadInput complaint) {
            assertThat(complaint.describe()).matches("(?s)test\\.md:\\d+: .+");
        }
    }
}
