package swlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import swlab.lesson.Course;
import swlab.lesson.Lesson;
import swlab.lesson.LessonReader;
import swlab.lesson.Lessons;
import swlab.lesson.Span;

class CheckCommandTest {
    private static final Pattern STATED_NUMBER = Pattern.compile("(?m)(\\{\\{|^answer )(\\d)");

    @TempDir
    Path folder;

    @Test
    void everythingInLessonsHolds() {
        Cli check = Cli.run("check", "lessons");
        assertThat(check.err()).isEmpty();
        assertThat(check.status()).isZero();
        assertThat(check.out()).contains("Checked 13 lessons", "No problems");
    }

    @Test
    void theBundledCourseAsksSomethingEveryThreePagesAndEndsWithItsSources() {
        assertThat(Course.bundled().lessons()).hasSize(12).allSatisfy(lesson -> {
            assertThat(lesson.summary()).endsWith("?");
            assertThat(lesson.pages().stream()
                            .map(page -> page.exercise() == null ? "." : "?")
                            .collect(Collectors.joining()))
                    .doesNotContain("...");
            assertThat(lesson.pages().get(lesson.pages().size() - 1).prose())
                    .anyMatch(block -> Span.plain(block.spans()).equals("Sources"));
        });
    }

    @Test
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
        assertThat(Span.plain(lesson.pages().get(0).prose().get(0).spans())).isEqualTo("See: the ring");
    }

    @Test
    void nothingToCheckIsNotSuccess() {
        assertThat(Cli.run("check", folder.toString()).status()).isEqualTo(2);
        assertThat(Cli.run("check", folder.resolve("missing").toString()).status())
                .isEqualTo(2);
    }
}
