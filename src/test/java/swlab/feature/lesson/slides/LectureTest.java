package swlab.feature.lesson.slides;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Shape;
import swlab.feature.lesson.Checker;
import swlab.feature.lesson.Course;
import swlab.feature.lesson.Lesson;

class LectureTest {
    private final Lesson lecture = Course.lecture();

    @Test
    void itIsTrueHasNotesThroughoutAndIsNoPartOfTheCourse() {
        Checker checked = new Checker(List.of()).check(lecture);
        assertThat(List.of(checked.errors(), checked.differences(), checked.warnings()))
                .allMatch(List::isEmpty);
        assertThat(IntStream.range(Slide.TITLE, lecture.pages().size()).mapToObj(lecture::notesOn))
                .noneMatch(List::isEmpty);
        assertThat(Course.bundled().find(lecture.id())).isEmpty();
    }

    @Test
    @Tag("slow")
    void onAProjectorNoTextIsSmallCutOffOrCovered() {
        Rect screen = new Rect(0, 0, 1024, 768);
        Set<String> faults = new TreeSet<>();
        SlidePages.of(lecture, screen.width(), screen.height()).forEach(page -> {
            List<Shape.Text> texts = page.picture().texts().stream()
                    .filter(text -> !text.text().isBlank())
                    .toList();
            for (Shape.Text text : texts) {
                String place = texts.get(0).text() + ": " + text.key() + " " + text.text();
                if (text.pen().size() < 20 || !screen.contains(text.bounds())) {
                    faults.add(place + " at " + text.pen().size() + " px");
                }
                texts.stream()
                        .filter(other -> !other.equals(text)
                                && other.bounds().overlaps(text.bounds().inset(1, 2)))
                        .forEach(other -> faults.add(place + " under " + other.text()));
            }
        });
        assertThat(faults).isEmpty();
    }
}
