package swlab.feature.lesson.slides;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Shape;
import swlab.feature.lesson.Checker;
import swlab.feature.lesson.Course;
import swlab.feature.lesson.Lesson;

class LectureTest {
    private static final Lesson LECTURE = Course.lecture();

    @Test
    void itIsTrueHasNotesThroughoutAndIsNoPartOfTheCourse() {
        Checker checked = new Checker(List.of()).check(LECTURE);
        assertThat(List.of(checked.errors(), checked.differences(), checked.warnings()))
                .allMatch(List::isEmpty);
        assertThat(IntStream.range(Slide.TITLE, LECTURE.pages().size()).mapToObj(LECTURE::notesOn))
                .noneMatch(List::isEmpty);
        assertThat(Course.bundled().find(LECTURE.id())).isEmpty();
    }

    static Stream<Named<Lesson>> shipped() {
        return Stream.concat(Stream.of(LECTURE), Course.bundled().lessons().stream())
                .map(each -> Named.of(each.id(), each));
    }

    @ParameterizedTest
    @MethodSource("shipped")
    @Tag("slow")
    void onAProjectorNoTextOfItOrOfTheCourseIsSmallCutOffOrCovered(Lesson lesson) {
        Rect screen = new Rect(0, 0, 1024, 768);
        Set<String> faults = new TreeSet<>();
        SlidePages.of(lesson, screen.width(), screen.height()).forEach(page -> {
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
