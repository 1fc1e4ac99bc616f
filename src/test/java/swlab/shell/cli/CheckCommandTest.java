package swlab.shell.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import swlab.feature.code.Judge;
import swlab.feature.code.problem.Language;
import swlab.feature.lesson.Course;
import swlab.feature.lesson.Lesson;
import swlab.feature.lesson.LessonReader;
import swlab.feature.lesson.Lessons;
import swlab.feature.lesson.StyledText;

class CheckCommandTest {
    private static final Pattern STATED_NUMBER = Pattern.compile("(?m)(\\{\\{|^answer )(\\d)");

    @TempDir
    Path folder;

    @Test
    @Tag("process")
    void everythingInLessonsHolds() {
        assumeTrue(Judge.unavailable(Language.PYTHON).isEmpty());
        Cli check = Cli.run("check", "--python", "lessons");
        assertThat(check.err()).isEmpty();
        assertThat(check.status()).isZero();
        assertThat(check.out()).contains("Checked 15 lessons", "No problems");
    }

    @Test
    void theBundledCourseAsksSomethingEveryThreePagesAndEndsWithItsSources() {
        assertThat(Course.bundled().lessons()).hasSize(13).allSatisfy(lesson -> {
            assertThat(lesson.summary()).endsWith("?");
            assertThat(lesson.pages().stream()
                            .map(page -> page.exercise() == null ? "." : "?")
                            .collect(Collectors.joining()))
                    .doesNotContain("...");
            assertThat(lesson.pages().get(lesson.pages().size() - 1).prose())
                    .anyMatch(block -> StyledText.plain(block.spans()).equals("Sources"));
        });
    }

    @Test
    @Tag("process")
    void changingAnyStatedNumberFailsWithFileAndLine() throws IOException {
        String text = Files.readString(Path.of("lessons/course/04-the-flip.md"));
        Path file = Files.writeString(
                folder.resolve("flip.md"), STATED_NUMBER.matcher(text).replaceAll("$1\\9$2"));
        Cli check = Cli.run("check", folder.toString());
        assertThat(check.status()).isEqualTo(1);
        assertThat(check.err().lines().map(line -> line.substring(0, line.indexOf(": "))))
                .hasSizeGreaterThan(15)
                .containsExactlyElementsOf(STATED_NUMBER
                        .matcher(text)
                        .results()
                        .map(found -> file + ":"
                                + text.substring(0, found.end()).lines().count())
                        .toList());
    }

    @Test
    void changingTheScenarioFailsAtTheSentenceThatNoLongerHolds() {
        Cli check = Cli.withInput(
                "# T\n## P\nFirst.\nIt is {{6 = result at the end}}.\n```scenario\npush 1 2 4\n```\n", "check", "-");
        assertThat(check.status()).isEqualTo(1);
        assertThat(check.err()).isEqualTo("stdin:4: the lesson says \"6\", but \"result at the end\" is 7.\n");
    }

    @Test
    void anExampleThatBreaksNothingFails() {
        Cli check = Cli.withInput(Lessons.page("algorithms running", "break result\nexample 1 2"), "check", "-");
        assertThat(check.status()).isEqualTo(1);
        assertThat(check.err()).startsWith("stdin:8: this does not solve the exercise.");
    }

    @Test
    void everyBadFileAndLinkIsReportedInOneRun() throws IOException {
        Files.writeString(folder.resolve("a.md"), "# T\n## P\n[x](gone.md)\n[y](benchmark:datafusion-scael)\n");
        Files.writeString(Files.createDirectory(folder.resolve("more")).resolve("b.swl"), "push 1\npop x2\n");
        Cli check = Cli.run("check", folder.toString());
        assertThat(check.status()).isEqualTo(2);
        assertThat(check.err()).contains("a.md:3: ", "a.md:4: ", "datafusion-scale", "b.swl:2: ");
    }

    @Test
    void aPictureAmongTextIsReportedButItsLessonStillOpens() throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.md"),
                "# T\nAbout ![it](top.png)\n## P\nSee:\n![the ring](ring.png)\n\n- **and ![](bare.png)**\n");
        Cli check = Cli.run("check", folder.toString());
        assertThat(check.status()).isEqualTo(2);
        assertThat(check.err())
                .contains("a.md:5: the picture \"ring.png\" is not shown", "a.md:7: the picture \"bare.png\"");

        Lesson lesson = LessonReader.read(file);
        assertThat(lesson.summary()).isEqualTo("About it");
        assertThat(StyledText.plain(lesson.pages().get(0).prose().get(0).spans()))
                .isEqualTo("See: the ring");
    }

    @Test
    void aPictureInAHeadingOrTheSummaryIsReportedButItsLessonStillOpens() throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.md"), "# T ![a](a.png)\n\n![b](b.png)\n\n## P ![c](c.png)\n### S ![d](d.png)\n");
        Cli check = Cli.run("check", folder.toString());
        assertThat(check.status()).isEqualTo(2);
        assertThat(check.err())
                .contains(":1: the picture \"a.png\"", ":3: the picture \"b.png\"")
                .contains(":5: the picture \"c.png\"", ":6: the picture \"d.png\"")
                .hasLineCount(4);

        Lesson lesson = LessonReader.read(file);
        assertThat(lesson.summary()).isEqualTo("b");
        assertThat(lesson.pages().get(0).title()).isEqualTo("P c");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            show end                  | result            |                                | 9
            show end                  | result at the end |                                | 9
            show end                  | values            |                                | 9
            show after push 2         | result at the end | {{6 = result after push 3}}    | 3
            show after push 2         | result at the end | {{result after the last push}} | 3
            show end;view hide-result | result            |                                |
            show after push 2         | result at the end | 6, and {{3 = result}}          |
            show after push 2         | value at the end  | {{3 = result}}                 |
            show end                  | total cost        |                                |
            """)
    void anAnswerOnScreenIsOnlyAWarning(String show, String asked, String prose, Integer line) {
        String lesson = Lessons.page("push 1 2 3\n" + show.replace(';', '\n'), "predict " + asked)
                .replace("## P", "## P\n" + (prose == null ? "" : prose));
        Cli check = Cli.withInput(lesson, "check", "-");
        assertThat(check.status()).as(check.err()).isZero();
        if (line == null) {
            assertThat(check.err()).isEmpty();
        } else {
            assertThat(check.err()).startsWith("stdin:" + line + ": warning: ").hasLineCount(1);
            assertThat(check.out()).endsWith("No problems. 1 warning.\n");
        }
    }

    @Test
    void nothingToCheckIsNotSuccess() {
        assertThat(Cli.run("check", folder.toString()).status()).isEqualTo(2);
        assertThat(Cli.run("check", folder.resolve("missing").toString()).status())
                .isEqualTo(2);
    }
}
