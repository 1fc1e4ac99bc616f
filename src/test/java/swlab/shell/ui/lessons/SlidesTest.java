package swlab.shell.ui.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import swlab.feature.lesson.Lessons;
import swlab.shell.ui.Driver;
import swlab.shell.ui.kit.Talk;

@Tag("window")
class SlidesTest {
    private static List<String> slides(String page) {
        return Slides.of(Lessons.read("# T\n## P\n" + page), 0, unused -> {}).slides().stream()
                .map(Talk.Slide::text)
                .toList();
    }

    @Test
    void eachOptionHasItsOwnLine() {
        List<String> slides = slides("```exercise\nchoose\nquestion Q\nright Yes\nwrong No\n```");
        assertThat(slides.get(0)).isIn("Q\n(A) Yes\n(B) No", "Q\n(A) No\n(B) Yes");
    }

    @Test
    void aListStaysWithItsLeadAndAHeadingWithItsParagraph() {
        assertThat(slides("One.\n\nTwo:\n\n- a\n- b\n\n### Sources\n\nA book."))
                .containsExactly("One.", "Two:\n• a\n• b", "Sources\nA book.");
    }

    @Test
    void codeAndNestedListsKeepTheirIndentation() {
        assertThat(slides("```\nif a:\n  b\n```").get(0))
                .isEqualTo(Talk.Slide.CODE + "if\u00a0a:\n" + Talk.Slide.CODE + "\u00a0\u00a0b");
        assertThat(slides("- a\n  - b").get(0)).matches("• a\n\u00a0+. b");
    }

    @Test
    void aPictureIsShownOnItsSlide(@TempDir Path folder) throws IOException {
        Files.copy(Path.of("assets/icon-128.png"), folder.resolve("ring.png"));
        Path lesson = Files.writeString(folder.resolve("a.md"), "# T\n## P\n![The ring](ring.png)\n");
        try (Driver app = Driver.open(folder.resolve("home"))) {
            app.run(() -> app.shell().open(lesson)).keys(KeyCode.F5);
            assertThat(app.get(() -> app.lookup("#slide-figure")
                            .query()
                            .getLayoutBounds()
                            .getHeight()))
                    .isGreaterThan(300);
        }
    }

    @Test
    void aTableIsOneSlideUnlessItIsLong() {
        String head = "| a | b |\n|---|---|\n";
        assertThat(slides(head + "| 1 | 2 |\n| 3 | 4 |")).containsExactly("a\tb\n1\t2\n3\t4");
        assertThat(slides(head + "| 1 | 2 |\n".repeat(7))).containsExactly("a\tb" + "\n1\t2".repeat(6), "a\tb\n1\t2");
    }
}
