package swlab.shell.ui.present;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import swlab.feature.lesson.Course;
import swlab.shell.ui.Driver;

@Tag("window")
class LessonTalkTest {
    private Driver app;

    @TempDir
    Path folder;

    @BeforeEach
    void open() {
        app = Driver.open(folder.resolve("home"), 1024, 768);
    }

    @AfterEach
    void close() {
        app.close();
    }

    /** Presents a lesson, and clicks past its title. */
    private void present(String pages) throws IOException {
        Path lesson = Files.writeString(folder.resolve("a.md"), "# T\n## P\n" + pages);
        app.run(() -> app.shell().open(lesson)).keys(KeyCode.F5).settle().keys(KeyCode.PAGE_DOWN);
    }

    @Test
    void theLectureIsOneClickAwayAndShowsItsNotesOnlyWhenAsked() {
        app.click("#tab-lessons").click("#lecture").settle();
        assertThat(app.text("#slide-text")).startsWith("Sliding windows");
        assertThat(app.get(() -> app.scene().lookup("#speaker-notes"))).isNull();
        assertThat(app.keys(KeyCode.T).text("#speaker-notes")).startsWith("Twenty minutes");
        app.keys(KeyCode.SHIFT, KeyCode.PAGE_DOWN).keys(KeyCode.SHIFT, KeyCode.PAGE_DOWN);
        assertThat(app.text("#slide-text")).startsWith("The obvious shortcut");
        assertThat(app.text("#speaker-notes")).startsWith("Minute 2.");
        assertThat(app.keys(KeyCode.ESCAPE).text("#course-progress")).startsWith("0 of");
    }

    @Test
    void notesOnAnotherScreenPassTheClickerOnAndCloseWithTheTalk() throws IOException {
        present("One. <!-- First. -->\n## Q\nTwo. <!-- Second. -->");
        SpeakerNotes notes =
                app.keys(KeyCode.T).get(() -> app.lookup(".speaker-notes").query());
        app.run(notes::close)
                .run(() -> notes.openOn(
                        new Rectangle2D(0, 0, 600, 400), app.scene().getWindow()));
        Window window = app.get(() -> notes.getScene().getWindow());
        app.run(() -> notes.fireEvent(
                new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.PAGE_DOWN, false, false, false, false)));
        assertThat(app.text("#slide-text")).isEqualTo("Q\nTwo.");
        assertThat(app.get(() -> ((Label) notes.lookup("#speaker-notes")).getText()))
                .isEqualTo("Second.");
        app.run(() -> notes.fireEvent(
                new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ESCAPE, false, false, false, false)));
        assertThat(app.get(window::isShowing)).isFalse();
        assertThat(app.text("#page-title")).isEqualTo("Q");
    }

    @Test
    void aCopyOfTheLectureOpensAsALesson() {
        app.willChoose(folder.resolve("mine.md"));
        app.click("#tab-lessons")
                .choose("#course-menu", "Save a copy of the lecture to change…")
                .settle();
        assertThat(folder.resolve("mine.md")).hasContent(Course.lectureText());
        assertThat(app.text("#page-title")).isEqualTo("A window slides over a stream");
    }

    @Test
    void viewLinesStepsByLineOnItsPageOnly() throws IOException {
        present("```scenario\npush 7\nview lines\n```\n## Q\n```scenario\npush 1 2\n```");
        assertThat(app.keys(KeyCode.PAGE_DOWN).text("#stage")).doesNotContain("The result is 7.");
        app.keys(KeyCode.END).keys(KeyCode.PAGE_DOWN).keys(KeyCode.PAGE_DOWN);
        assertThat(app.text("#stage")).contains("The result is 1.");
    }

    @Test
    @Tag("process")
    void aProgramAndAScenarioTakeTurnsForwardsAndBack() throws IOException {
        present("```scenario\nrun two-stack-queue\ninput push 3, pop\n```\n## Q\n```scenario\npush 1 2\n```");
        assertThat(app.get(() -> app.scene().lookup("#code").isVisible())).isTrue();
        assertThat(app.keys(KeyCode.PAGE_DOWN).keys(KeyCode.PAGE_DOWN).text("#caption"))
                .contains("pop returns 3");
        assertThat(app.keys(KeyCode.PAGE_DOWN).keys(KeyCode.PAGE_DOWN).text("#caption"))
                .startsWith("Push 1");
        assertThat(app.get(() -> app.scene().lookup("#code").isVisible())).isFalse();
        assertThat(app.keys(KeyCode.PAGE_UP).keys(KeyCode.PAGE_UP).text("#caption"))
                .contains("pop returns 3");
    }

    @Test
    void aPictureIsShownOnItsSlide() throws IOException {
        Files.copy(Path.of("assets/icon-128.png"), folder.resolve("ring.png"));
        present("![The ring](ring.png)\n");
        assertThat(app.get(() ->
                        app.scene().lookup("#slide-figure").getLayoutBounds().getHeight()))
                .isGreaterThan(300);
    }
}
