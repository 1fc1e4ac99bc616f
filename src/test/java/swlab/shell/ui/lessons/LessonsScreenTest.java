package swlab.shell.ui.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import swlab.engine.picture.Picture;
import swlab.feature.code.Solutions;
import swlab.feature.files.AtomicFile;
import swlab.feature.lesson.Lessons;
import swlab.shell.cli.Cli;
import swlab.shell.ui.Driver;
import swlab.shell.ui.kit.PictureView;

@Tag("window")
class LessonsScreenTest {
    @TempDir
    Path home;

    @TempDir
    Path folder;

    private static void answer(Driver app, String text) {
        app.run(() -> app.lookup("#answer").queryTextInputControl().setText(text))
                .keys(KeyCode.ENTER);
    }

    private static void clickSpot(Driver app, String key) {
        app.clickOn(app.get(() -> {
            PictureView stage = app.lookup("#stage").query();
            Picture.Spot spot = stage.picture().spots().stream()
                    .filter(each -> each.key().equals(key))
                    .findFirst()
                    .orElseThrow();
            return stage.onScreen(spot.bounds().centerX(), spot.bounds().centerY());
        }));
        app.settle();
    }

    private static void open(Driver app, Path path) {
        app.run(() -> app.shell().open(path));
    }

    @Test
    void theLetterOfAMoveDoesNotLandInTheFieldThatItOpens() {
        try (Driver app = Driver.open(home)) {
            app.click("#tab-lessons").click("#lesson-4").click("#page-7").keys(KeyCode.B);
            assertThat(app.text("#answer")).isEmpty();
            assertThat(app.keys(KeyCode.DIGIT1).text("#answer")).isEqualTo("1");
        }
    }

    @Test
    void aWholeLessonWithWrongAndRightAnswersSurvivesARestart() {
        try (Driver app = Driver.open(home, 1024, 768)) {
            app.click("#tab-lessons").click("#lesson-3").click("#page-12");
            clickSpot(app, "two-stack:value0");
            app.click("#check");
            assertThat(app.text("#feedback")).contains("Not yet", "You probably began the flip with the oldest");
            String question = app.text("#stage");
            assertThat(app.click("#compare-mine").text("#stage")).contains("Faulty: The flip starts with the oldest");
            assertThat(app.click("#compare-mine").text("#stage")).isEqualTo(question);
            clickSpot(app, "two-stack:value0");
            app.keys(KeyCode.D).keys(KeyCode.ENTER);
            assertThat(app.text("#feedback")).contains("Right: 6");

            app.keys(KeyCode.ENTER).keys(KeyCode.PAGE_DOWN);
            String asked = app.text("#caption");
            assertThat(app.keys(KeyCode.RIGHT).keys(KeyCode.END).text("#caption"))
                    .isEqualTo(asked);
            app.keys(KeyCode.A);
            assertThat(app.text("#feedback")).contains("every pop builds cum_aggs afresh");
            assertThat(app.lookup("#reveal").tryQuery()).isEmpty();
            app.click("#hint").click("#reveal");
            assertThat(app.text("#feedback")).contains("The answer is: no");

            app.keys(KeyCode.PAGE_DOWN).keys(KeyCode.A).keys(KeyCode.C);
            assertThat(app.text("#feedback")).contains("the values must flip over first");
            app.keys(KeyCode.B).restart();
            assertThat(app.text("#prompt")).contains("is not over yet", "3 of 12");
            "BBCACACBBC".chars().forEach(key -> app.keys(KeyCode.valueOf(Character.toString(key))));
            assertThat(app.text("#feedback")).contains("all 12 moves");

            app.click("#next-page").click("#next-page").restart();
            assertThat(app.text("#state-3")).isEqualTo("Page 16 of 16 · 2 of 11 solved");
        }
    }

    @Test
    void tryingItYourselfReturnsToThePageAndPracticeNeverEnds() {
        try (Driver app = Driver.open(home)) {
            app.click("#tab-lessons").click("#lesson-2").click("#page-2");
            String picture = app.text("#stage");
            assertThat(app.keys(KeyCode.SPACE).text("#stage")).isEqualTo(picture);
            app.click("#try").clickOn("Open it anyway (no credit)");
            app.settle();
            assertThat(app.text("#stage")).isEqualTo(picture);
            app.click("#way-back");
            assertThat(app.text("#page-title")).isEqualTo("Keep the total");

            app.click("#hint").click("#hint").click("#reveal").click("#practise");
            Set<String> seen = new HashSet<>(Set.of(picture));
            for (int round = 1; round <= 2; round++) {
                assertThat(seen.add(app.text("#stage"))).isTrue();
                int[] numbers = Pattern.compile("\\d+")
                        .matcher(app.text(".question") + app.text("#stage"))
                        .results()
                        .mapToInt(found -> Integer.parseInt(found.group()))
                        .toArray();
                answer(app, "" + (numbers[0] + numbers[1] - numbers[2]));
                assertThat(app.text("#streak")).contains(round + " right in a row");
                app.keys(KeyCode.ENTER);
            }
            app.click("#to-course");
            assertThat(app.text("#course-progress")).startsWith("0 of");
        }
    }

    @Test
    void aTeachersLessonReloadsOnSaveAndIsHandedInAsHomework() throws IOException {
        String text = Lessons.page("push 1 2", "predict result at the end").replace("## P", "## P\n<b>Plain</b>");
        Path file = Files.writeString(folder.resolve("own.md"), text);
        Path answers = Files.createDirectory(home.resolve("in")).resolve("a.json");
        try (Driver app = Driver.open(home)) {
            open(app, file);
            assertThat(app.text(".prose")).isEqualTo("<b>Plain</b>");
            AtomicFile.write(file, text.replace("push", "psuh"));
            app.until(() -> app.scene().lookup("#problem") != null);
            assertThat(app.text("#problem")).contains("own.md:5: ");
            AtomicFile.write(file, text.replace("1 2", "1 2 30"));
            app.until(() -> app.scene().lookup("#answer") != null).settle();

            app.click("#homework").write("Al").push(KeyCode.ENTER);
            answer(app.settle(), "33");
            app.willChoose(answers);
            app.click("#homework").click("#export-answers");
        }
        assertThat(Cli.run("grade", answers.getParent().toString(), "--lessons", folder.toString())
                        .out())
                .contains("a.json,Al,graded,1,1,1,");
    }

    @Test
    @Tag("process")
    void aRunThatCannotBeCheckedIsNoTryAndSaysSoInFullView() throws IOException {
        Path file = Files.writeString(
                folder.resolve("own.md"), "# T\n## P\n```exercise\nwrite window-max\nquestion Q\n```\n");
        Path answers = home.resolve("a.json");
        try (Driver app = Driver.open(home, 1024, 768)) {
            open(app, file);
            app.click("#homework").write("Al").push(KeyCode.ENTER);
            app.settle().keys(KeyCode.SHORTCUT, KeyCode.E).write("// mine");
            app.choose("#code-start", "The beginning of the exercise")
                    .keys(KeyCode.SHORTCUT, KeyCode.E)
                    .write(" ");
            Solutions.whileJavaCannotStart(() -> app.click("#run-code"));

            assertThat(app.text("#verdict")).contains("could not be checked");
            assertThat(bounds(app, "#verdict").getMaxY()).isLessThan(768);
            assertThat(bounds(app, "#notice").getMaxY())
                    .isLessThan(bounds(app, "#verdict").getMinY());
            app.willChoose(answers);
            app.click("#homework").click("#export-answers");
        }
        assertThat(Files.readString(answers)).doesNotContain("ran Java");
    }

    private static Bounds bounds(Driver app, String query) {
        return app.get(() -> {
            Node node = app.scene().lookup(query);
            return node.localToScene(node.getLayoutBounds());
        });
    }

    @Test
    void aPictureReloadsWhenItChangesGoesOrComesBack() throws IOException {
        Path picture = Files.createDirectory(folder.resolve("pictures")).resolve("a.png");
        Path file = Files.writeString(folder.resolve("own.md"), "# T\n## P\n![a ring](pictures/a.png)\n");
        draw(picture, 40);
        try (Driver app = Driver.open(home)) {
            open(app, file);
            app.until(() -> pictureWidth(app) == 40);
            draw(picture, 400);
            app.until(() -> pictureWidth(app) == 400);
            Files.delete(picture);
            app.until(() -> app.scene().lookup("#problem") != null);
            draw(picture, 90);
            app.until(() -> pictureWidth(app) == 90);
        }
    }

    private static void draw(Path picture, int width) {
        AtomicFile.write(
                picture, out -> ImageIO.write(new BufferedImage(width, 20, BufferedImage.TYPE_INT_RGB), "png", out));
    }

    private static int pictureWidth(Driver app) {
        return app.scene().lookup("#words .image-view") instanceof ImageView view
                ? (int) view.getImage().getWidth()
                : 0;
    }

    @Test
    void presentShowsTheQuestionBeforeTheAnswerAndReturnsToThatPage() throws IOException {
        Path file = Files.writeString(
                folder.resolve("own.md"),
                Lessons.page("push 1 2", "predict result at the end").replace("## P", "## One\nWords.\n## Two"));
        try (Driver app = Driver.open(home)) {
            open(app, file);
            assertThat(app.keys(KeyCode.F5).settle().text("#slide-text")).isEqualTo("T");
            assertThat(app.keys(KeyCode.PAGE_DOWN).text("#slide-text")).isEqualTo("One\nWords.");
            assertThat(app.keys(KeyCode.PAGE_DOWN).text("#slide-text")).isEqualTo("Two\nQ");
            app.keys(KeyCode.PAGE_DOWN).keys(KeyCode.PAGE_DOWN);
            assertThat(app.text("#stage")).contains("The result is 3.");
            assertThat(app.keys(KeyCode.PAGE_DOWN).text("#slide-text")).isEqualTo("Two\nQ\nAnswer: 3.");
            assertThat(app.keys(KeyCode.ESCAPE).text("#page-title")).isEqualTo("Two");
        }
    }

    @Test
    void arrowsWalkTheCourseAndF3OpensThePlayground() {
        try (Driver app = Driver.open(home)) {
            app.click("#tab-lessons").run(() -> app.lookup("#lesson-1").query().requestFocus());
            app.keys(KeyCode.DOWN).keys(KeyCode.DOWN).keys(KeyCode.RIGHT).keys(KeyCode.ENTER);
            assertThat(app.text("#lesson-title")).isEqualTo("The monotonic deque");
            assertThat(app.keys(KeyCode.F3).text("#way-back")).contains("Lessons");
        }
    }

    @Test
    void smallStepsDoNotTellAHiddenResult() throws IOException {
        String text = Lessons.page("window 2\npush 10 20 37\nshow end\nview hide-result", "predict result");
        Path file = Files.writeString(folder.resolve("own.md"), text);
        try (Driver app = Driver.open(home)) {
            open(app, file);
            assertThat(app.click("#by-line").text("#caption")).doesNotContain("57");
            app.run(() -> app.lookup("#answer").query().requestFocus());
            answer(app, "57");
            assertThat(app.text("#caption")).contains("57");
        }
    }

    @Test
    void aDamagedProgressFileIsReported() throws IOException {
        Files.writeString(home.resolve("progress.json"), "{\"swlab-progress\": 1,");
        try (Driver app = Driver.open(home)) {
            assertThat(app.click("#tab-lessons").notice()).contains("progress.json.damaged");
            assertThat(app.text("#course-progress")).startsWith("0 of");
        }
    }
}
