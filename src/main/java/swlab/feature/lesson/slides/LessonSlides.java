package swlab.feature.lesson.slides;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import swlab.engine.lane.ViewOptions;
import swlab.engine.playback.Playable;
import swlab.engine.playback.Position;
import swlab.feature.code.problem.Language;
import swlab.feature.lesson.Block;
import swlab.feature.lesson.Lesson;
import swlab.feature.lesson.OpenPage;
import swlab.feature.lesson.Seeds;
import swlab.feature.lesson.Setup;
import swlab.feature.lesson.StyledText;
import swlab.feature.lesson.exercise.Exercise;
import swlab.feature.lesson.query.PageRun;
import swlab.feature.lesson.query.ProgramRun;

/** Turns a lesson into slides: a title, and for each page its prose, its exercise and the rest of its run. */
public final class LessonSlides {
    private LessonSlides() {}

    /**
     * Runs every page, which can take seconds. Picked values are the lecturer's own, so that no student's homework is
     * solved on the wall.
     *
     * @param language for code exercises that offer it
     */
    public static List<Slide> of(Lesson lesson, Language language) {
        List<OpenPage> pages = lesson.pages().stream()
                .map(page -> OpenPage.open(lesson, page, Seeds.of("", lesson, page) + 1))
                .toList();
        List<Slide> slides = new ArrayList<>(List.of(title(lesson)));
        for (int i = 0; i < pages.size(); i++) {
            OpenPage page = pages.get(i);
            SlideScene whole = wholeScene(page, i + 1 < pages.size() ? pages.get(i + 1) : null);
            SlideFiller filler = new SlideFiller();
            addProse(filler, page, whole);
            if (page.page().exercise() != null) {
                new ExerciseSlides(filler, page).add(whole, language);
            }
            int number = slides.get(slides.size() - 1).number() + 1;
            slides.addAll(filler.slides(i, number, page.page().title(), lesson.notesOn(i)));
        }
        return List.copyOf(slides);
    }

    private static Slide title(Lesson lesson) {
        List<SlideRow> rows =
                lesson.summary().isEmpty() ? List.of() : List.of(SlideRow.of(SlideRow.Kind.TEXT, lesson.summary()));
        return new Slide(Slide.TITLE, 1, lesson.title(), rows, rows.size(), 0, null, null, lesson.notesOn(Slide.TITLE));
    }

    /** A page plays to the end of its run, or to where the next page takes the same run over. */
    private static @Nullable SlideScene wholeScene(OpenPage page, @Nullable OpenPage next) {
        SlideScene start = opening(page);
        if (start == null) {
            return null;
        }
        SlideScene sequel = next != null && hasSameRun(page, next) ? opening(next) : null;
        boolean handsOver = sequel != null && sequel.from().compareTo(start.from()) >= 0;
        return start.between(
                start.from(),
                sequel != null && handsOver ? sequel.from() : start.run().end());
    }

    private static @Nullable SlideScene opening(OpenPage page) {
        Setup setup = page.page().setup();
        Exercise exercise = page.page().exercise();
        PageRun run = page.run();
        ProgramRun program = page.program();
        if (setup == null || (exercise != null && exercise.isCode())) {
            return null;
        }
        if (run != null) {
            if (setup.options(ViewOptions.DEFAULT, false)
                            .stageOf(run.playback().scenario())
                            .isAboutErrors()
                    && run.playback().hasReference()) {
                // They are kept, so the room does not wait for them.
                run.playback().errors();
            }
            return still(run.playback(), run.now(), setup);
        }
        return program == null ? null : still(program.run(), program.now(), setup);
    }

    private static SlideScene still(Playable<?> run, Position now, Setup setup) {
        ViewOptions options = setup.options(ViewOptions.DEFAULT, false);
        return new SlideScene(run, now, now, options, setup.view().contains("lines"), setup.showsCode(), List.of());
    }

    private static boolean hasSameRun(OpenPage page, OpenPage next) {
        Setup one = page.page().setup();
        Setup other = next.page().setup();
        return one != null
                && other != null
                && !one.isSeeded()
                && one.script().equals(other.script())
                && Objects.equals(one.code(), other.code());
    }

    /** A paragraph plays as far as its links lead, and the last one plays the rest. A question holds the run back. */
    private static void addProse(SlideFiller filler, OpenPage page, @Nullable SlideScene whole) {
        boolean asks = page.page().exercise() != null;
        List<Block> blocks = page.prose();
        Position at = whole == null ? Position.START : whole.from();
        List<Block> group = new ArrayList<>();
        for (int i = 0; i < blocks.size(); i++) {
            boolean last = i == blocks.size() - 1;
            if (blocks.get(i) instanceof Block.Figure figure) {
                filler.addFigure(figure.file(), figure.description());
                continue;
            }
            group.add(blocks.get(i));
            if (!last && leadsOn(blocks.get(i)) && !(blocks.get(i + 1) instanceof Block.Figure)) {
                continue;
            }
            Position to = asks || whole == null ? at : furthestLink(page, group).orElse(at);
            if (last && !asks && whole != null && whole.to().compareTo(to) > 0) {
                to = whole.to();
            }
            filler.add(
                    group.stream().flatMap(block -> SlideRow.of(block).stream()).toList(),
                    whole == null ? null : whole.between(at, to));
            at = to;
            group.clear();
        }
        boolean endsWithoutText = blocks.isEmpty() || blocks.get(blocks.size() - 1) instanceof Block.Figure;
        if (!asks && endsWithoutText && (blocks.isEmpty() || (whole != null && at.compareTo(whole.to()) < 0))) {
            filler.add(List.of(), whole == null ? null : whole.between(at, whole.to()));
        }
    }

    private static Optional<Position> furthestLink(OpenPage page, List<Block> blocks) {
        return blocks.stream()
                .flatMap(block -> block.spans().stream())
                .filter(span -> span.kind() == StyledText.Kind.MOMENT)
                .map(page::momentOf)
                .max(Position::compareTo);
    }

    /** A heading, or a paragraph that ends in a colon, appears together with what follows it. */
    private static boolean leadsOn(Block block) {
        return block instanceof Block.Paragraph
                && (StyledText.plain(block.spans()).endsWith(":")
                        || block.spans().stream().allMatch(span -> span.styles().contains(StyledText.Style.BOLD)));
    }
}
