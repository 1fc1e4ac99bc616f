package swlab.feature.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import swlab.engine.text.BadInput;

class SpeakerNoteTest {
    private static List<String> prose(Lesson lesson) {
        return lesson.pages().get(0).prose().stream()
                .map(block -> block instanceof Block.Code code ? code.text() : StyledText.plain(block.spans()))
                .toList();
    }

    @Test
    void aCommentIsANoteOfItsPageAndNotText() {
        Lesson lesson = Lessons.read("""
                <!-- Before. -->
                # T

                About.

                <!-- Welcome. -->
                ## P
                One <!-- aside --> two.

                <!--
                Ask
                them.

                ## Not a page
                -->
                ## Q <!-- late -->
                Three.
                """);
        assertThat(lesson.summary()).isEqualTo("About.");
        assertThat(lesson.pages()).extracting(Page::title).containsExactly("P", "Q");
        assertThat(prose(lesson)).containsExactly("One two.");
        assertThat(List.of(lesson.notesOn(-1), lesson.notesOn(0), lesson.notesOn(1)))
                .containsExactly(
                        List.of("Before.", "Welcome."), List.of("aside", "Ask them.\n## Not a page"), List.of("late"));
    }

    @Test
    void onlyACommentOnALineOfItsOwnEndsAParagraph() {
        assertThat(prose(Lessons.read("# T\n## P\nOne <!-- a\nb --> two\n<!-- c -->\nthree.")))
                .containsExactly("One two", "three.");
    }

    @Test
    void inCodeOrWithoutAnEndItIsText() {
        Lesson lesson = Lessons.read("# T\n## P\n`<!-- a -->`\n\n```\n<!-- b -->\n```\n\n\\<!-- c -->\n\n<!-- d");
        assertThat(prose(lesson)).containsExactly("<!-- a -->", "<!-- b -->", "<!-- c -->", "<!-- d");
        assertThat(lesson.notes()).isEmpty();
    }

    @Test
    void laterLinesKeepTheirNumbers() {
        assertThatThrownBy(() -> Lessons.read("# T\n## P\n<!--\n\n\n-->\n## P"))
                .isInstanceOfSatisfying(
                        BadInput.class, error -> assertThat(error.line()).isEqualTo(7));
    }
}
