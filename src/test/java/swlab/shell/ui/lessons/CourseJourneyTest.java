package swlab.shell.ui.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import swlab.feature.files.AtomicFile;
import swlab.feature.lesson.Lesson;
import swlab.feature.lesson.Lessons;
import swlab.feature.lesson.OpenPage;
import swlab.feature.lesson.Page;
import swlab.feature.lesson.exercise.Attempt;
import swlab.shell.ui.Driver;
import swlab.shell.ui.code.CodeEditor;

@Tag("window")
@Tag("process")
class CourseJourneyTest {
    private static final String SUM = "```scenario\nwindow 3\npick 5 from 1..9\nshow after the third push\n```\n";
    private static final String PREDICT = "```exercise\npredict result after the next push\nquestion Q\n```\n";

    @TempDir
    Path home;

    @TempDir
    Path folder;

    private Driver open(String... lessons) {
        for (int i = 0; i < lessons.length; i++) {
            AtomicFile.write(folder.resolve(i + ".md"), "# Lesson " + (i + 1) + "\n" + lessons[i]);
        }
        Driver app = Driver.open(home, 1024, 768);
        return app.run(() -> app.shell().open(folder));
    }

    private static CodeEditor editor(Driver app) {
        return app.lookup(".code-editor").query();
    }

    private static void edit(Driver app, String old, String now) {
        app.run(() -> editor(app).replace(editor(app).text().get().replace(old, now)));
    }

    @Test
    void aBugIsWatchedAndMendedAndTheDraftSurvives() {
        try (Driver app = open("## Fix\n```exercise\nfix window-max\nquestion Q\n```\n## End\nBye\n")) {
            app.click("#lesson-1").click("#run-code");
            assertThat(app.text("#verdict")).contains("Wrong on [2, 1]").doesNotContain("<=");
            assertThat(app.click("#show-me").text("#caption")).contains("has left the window");
            app.click("#to-lesson-text");

            edit(app, "int x =", "/* mine */ int x =");
            app.keys(KeyCode.SHORTCUT, KeyCode.E).keys(KeyCode.ENTER).click("#next-page");
            app.click("#previous-page").restart();
            assertThat(app.get(() -> editor(app).text().get())).contains("/* mine */");

            edit(app, "< i - k", "<= i - k");
            assertThat(app.click("#run-code").text("#feedback")).contains("Right");
            assertThat(app.restart().text("#feedback")).contains("Right");
            assertThat(app.click("#to-course").text("#state-1")).isEqualTo("✓ Finished · 1 of 1 solved");
        }
    }

    @Test
    void showingTheModelKeepsTheDraft() {
        try (Driver app = open("## Write\n```exercise\nwrite min-stack\nquestion Q\n```\n")) {
            app.click("#lesson-1").run(() -> editor(app).replace("// my start"));
            app.click("#hint").click("#reveal");
            assertThat(app.get(() -> editor(app).text().get())).contains("mins.peek()");
            app.clickOn("Bring it back");
            assertThat(app.settle().get(() -> editor(app).text().get())).isEqualTo("// my start");
        }
    }

    @Test
    void aProgramStopsAtItsQuestion() {
        String page = """
                ## Queue
                ```scenario
                run two-stack-queue
                input 3 9 4, pop
                show after push 4
                ```
                ```exercise
                predict top of outbox after the next pop
                options 3 | 9 | 4
                question Q
                ```
                """;
        try (Driver app = open(page)) {
            String asked = app.click("#lesson-1").text("#caption");
            assertThat(app.keys(KeyCode.END).text("#caption")).isEqualTo(asked);
            assertThat(app.keys(KeyCode.B).text("#feedback")).contains("Right: 9");
            assertThat(app.keys(KeyCode.END).text("#stage")).contains("outbox = [4, 9]");
        }
    }

    @Test
    void thePlaygroundCostsTheCreditOfAnOpenQuestion() {
        try (Driver app = open("## Sum\n```scenario\nwindow 3\npush 1..5\nshow after push 3\n```\n" + PREDICT)) {
            assertThat(app.click("#lesson-1").click("#try").notice()).contains("would show you the answer");
            assertThat(app.lookup("#page-title").tryQuery()).isPresent();
            app.clickOn("Open it anyway (no credit)");
            app.settle().click("#way-back").restart();
            app.run(() -> app.lookup("#answer").queryTextInputControl().setText("9"));
            assertThat(app.click("#check").text("#feedback")).contains("no credit");
            assertThat(app.click("#to-course").text("#state-1")).contains("0 of 1 solved");
        }
    }

    @Test
    void continueGoesToWhereTheLearnerWasAndPracticeKeepsToItsTopic() {
        String lesson = "## Sum\n" + SUM + PREDICT + "## Middle\nText\n## End\nBye\n";
        try (Driver app = open(lesson, lesson, lesson)) {
            app.click("#lesson-1").click("#to-course").click("#lesson-2").click("#next-page");
            assertThat(app.click("#to-course").restart().text("#continue")).isEqualTo("Continue lesson 2, page 2");
            assertThat(app.click("#continue").text("#page-title")).isEqualTo("Middle");
            assertThat(app.click("#next-page").click("#next-page").text("#continue"))
                    .isEqualTo("Start lesson 3");
            app.click("#continue").click("#page-3").click("#next-page");
            assertThat(app.text("#continue")).isEqualTo("Continue lesson 1, page 1");

            app.choose("#practise-all", "3. Lesson 3");
            for (int round = 0; round < 3; round++) {
                assertThat(app.text("#lesson-title")).isEqualTo("Lesson 3");
                app.click("#next-page");
            }
        }
    }

    @Test
    void practiceFavoursASlipUntilItIsMastered() {
        Lesson lesson = Lessons.read("# T\n## A\n" + SUM + PREDICT + "## B\n" + PREDICT.replace("result", "window"));
        Page first = lesson.pages().get(0);
        try (Driver app = Driver.open(home)) {
            app.run(() -> {
                Practice practice = new Practice(app.shell().settings(), new Random(1));
                practice.mix(List.of(lesson));
                Attempt slip = OpenPage.open(lesson, first, 1).newAttempt();
                slip.answer("-1");
                practice.noteSlips(lesson, first, slip);
                assertThat(draws(practice, first)).isBetween(830L, 920L);

                for (int round = 0; round < 3; round++) {
                    assertThat(practice.needsWork(lesson)).isTrue();
                    practice.count(
                            lesson,
                            first,
                            Lessons.solve(OpenPage.open(lesson, first, round).newAttempt()));
                }
                assertThat(draws(practice, first)).isBetween(440L, 560L);
            });
        }
    }

    private static long draws(Practice practice, Page page) {
        return Stream.generate(practice::draw)
                .limit(1000)
                .filter(drill -> drill.page().equals(page))
                .count();
    }
}
