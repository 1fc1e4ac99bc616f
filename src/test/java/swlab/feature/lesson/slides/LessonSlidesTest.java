package swlab.feature.lesson.slides;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import swlab.engine.picture.Face;
import swlab.engine.picture.Picture;
import swlab.engine.picture.Shape;
import swlab.engine.playback.Position;
import swlab.engine.scenario.StageContent;
import swlab.feature.code.problem.Language;
import swlab.feature.lesson.Lessons;

class LessonSlidesTest {
    private static final String TRACE = "```scenario\n" + Lessons.TRACE;

    /** Those after the title. */
    private static List<Slide> slides(String pages) {
        List<Slide> all = LessonSlides.of(Lessons.read("# T\n## P\n" + pages), Language.JAVA);
        return all.subList(1, all.size());
    }

    private static List<Picture> pages(String pages) {
        return SlidePages.of(Lessons.read("# T\n## P\n" + pages), 1024, 768)
                .skip(1)
                .map(SlidePage::picture)
                .toList();
    }

    private static SlideScene scene(Slide slide) {
        return requireNonNull(slide.scene());
    }

    /** The operations that each click's slide plays, as "from-to". */
    private static List<String> stretches(String pages) {
        return slides(pages).stream()
                .map(slide ->
                        scene(slide).from().done() + "-" + scene(slide).to().done())
                .toList();
    }

    private static List<String> words(Picture picture) {
        return picture.texts().stream().map(text -> text.text().strip()).toList();
    }

    @Test
    void aTitleComesFirstAndEachPageHasItsHeadingAndNumber() {
        List<SlidePage> pages = SlidePages.of(
                        Lessons.read("# T\n\nAbout.\n## P\nOne.\n\nTwo.\n## Q\nThree."), 1024, 768)
                .toList();
        assertThat(pages).extracting(SlidePage::outline).containsExactly("T", "P", "Q");
        assertThat(pages)
                .extracting(page -> words(page.picture()))
                .containsExactly(
                        List.of("T", "About."), List.of("2 / 3", "P", "One.", "Two."), List.of("3 / 3", "Q", "Three."));
    }

    @Test
    void paragraphsBuildUpAndALeadComesWithWhatFollows() {
        assertThat(slides("One.\n\nTwo:\n\n- a\n- b\n\n### Sources\n\nA book."))
                .allMatch(slide -> slide.number() == 2)
                .extracting(Slide::text)
                .containsExactly(
                        "One.", "One.\nTwo:\n• a", "One.\nTwo:\n• a\n• b", "One.\nTwo:\n• a\n• b\nSources\nA book.");
    }

    @Test
    void aLongParagraphOverAPictureGoesOnOnTheNextSlideAtFullSize() {
        String prose = IntStream.range(0, 12)
                .mapToObj(i -> "This is sentence " + i + ", which takes about half of a line.")
                .collect(Collectors.joining(" "));
        List<Picture> pages = pages(prose + "\n" + TRACE + "show end\n```");
        assertThat(pages).hasSizeGreaterThan(1);
        List<Shape.Text> texts = pages.stream()
                .flatMap(page -> page.texts().stream())
                .filter(text -> text.key().startsWith("words:slide"))
                .toList();
        assertThat(texts).allMatch(text -> text.pen().size() == 24);
        assertThat(texts.stream().map(text -> text.text().strip()).collect(Collectors.joining(" ")))
                .isEqualTo(prose);
    }

    @Test
    void aPagePlaysItsWholeRunOrUntilTheNextPageTakesItOver() {
        assertThat(stretches("One.\n\nTwo.\n" + TRACE + "```")).containsExactly("0-0", "0-20");
        assertThat(stretches("[One](<show:after push 2>).\n\nTwo.\n" + TRACE + "```\n## Q\nThree.\n"
                        + "```scenario\nshow after push 4\n```"))
                .containsExactly("0-2", "2-4", "4-20");
    }

    @Test
    void viewLinesAndAChartReachTheSlide() {
        SlideScene scene = scene(slides(TRACE + "view lines\nstage cost\n```").get(0));
        assertThat(scene.byLine()).isTrue();
        assertThat(scene.options().stage()).isEqualTo(StageContent.COST);
    }

    @Test
    void aLongRunTakesAFewClicksAndEachEndsOnAPush() {
        SlideScene scene =
                scene(slides("```scenario\nwindow 4\npush 1..1000\n```").get(0));
        assertThat(scene.stops()).hasSize(6).endsWith(scene.run().end()).allMatch(stop -> stop.done() % 2 == 0);
        assertThat(scene.stopBefore(scene.stopAfter(Position.START))).isEqualTo(Position.START);
    }

    @Test
    void aQuestionHoldsTheRunBackAndItsAnswerComesAfterTheStep() {
        String page = "[On](show:end).\n" + TRACE + "show after push 4\n```\n"
                + "```exercise\npredict flip at the next pop\nquestion Q\nbecause B.\n```";
        assertThat(stretches(page)).containsExactly("4-4", "4-5", "5-20");
        assertThat(slides(page).get(1).text()).endsWith("Q\n(A) Yes\n(B) No");
        assertThat(slides(page).get(2).text()).isEqualTo("Q\nAnswer: (A) Yes.\nB.");
    }

    @Test
    void aHiddenResultIsOnNoPageBeforeItsAnswer() {
        List<Picture> pages = pages("```scenario\npush 10 20 37\nshow end\nview hide-result\n```\n"
                + "```exercise\npredict result\nquestion Q\n```");
        assertThat(pages).hasSize(2);
        assertThat(words(pages.get(0))).contains("Q").noneMatch(text -> text.contains("67"));
        assertThat(words(pages.get(1))).contains("Answer: 67.");
    }

    @Test
    void aLongTableGoesOnUnderItsHead() {
        List<Picture> pages = pages("| a | b |\n|---|---|\n" + "| 1 | 2 |\n".repeat(20));
        assertThat(pages).hasSize(2).allSatisfy(page -> assertThat(words(page)).containsSequence("a", "b", "1", "2"));
        assertThat(pages.stream().flatMap(page -> words(page).stream()).filter("1"::equals))
                .hasSize(20);
    }

    @Test
    void codeIsMonospaceAndKeepsItsIndentationAndItsSize() {
        List<Shape.Text> code = pages("```\nif a:\n    " + "word ".repeat(20) + "\n```").get(0).texts().stream()
                .filter(text -> text.pen().face() == Face.MONO)
                .toList();
        assertThat(code)
                .hasSize(3)
                .allMatch(text -> text.pen().size() >= 20 && text.bounds().right() <= 1024);
        assertThat(code).extracting(Shape.Text::x).isSorted().doesNotHaveDuplicates();
    }

    @Test
    void aCodeExerciseShowsTheFaultyCodeAndThenMarksTheMendedLine() {
        List<Slide> slides = slides("```exercise\nfix window-max\nquestion Q\n```");
        assertThat(slides.get(0).text()).contains("q.peekFirst() < i - k").doesNotContain("<= i - k");
        assertThat(slides.get(1).rows())
                .filteredOn(row -> row.kind() == SlideRow.Kind.MARKED_CODE)
                .singleElement()
                .matches(row -> row.plain().contains("<= i - k"));
    }

    @Test
    @Tag("process")
    void aProgramTakesAClickForEachOperationOrRound() {
        SlideScene queue = scene(slides("```scenario\nrun two-stack-queue\ninput push 3, push 9, pop\n```")
                .get(0));
        assertThat(queue.stops()).hasSize(3).endsWith(queue.run().end());
        SlideScene loop = scene(slides("```scenario\nrun window-max\ninput [4, 6, 5, 9], k = 2\n```")
                .get(0));
        // One click sets the variables up, and one leaves the loop.
        assertThat(loop.stops()).hasSize(4 + 2).endsWith(loop.run().end());
    }
}
