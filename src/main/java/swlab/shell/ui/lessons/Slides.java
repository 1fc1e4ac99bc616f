package swlab.shell.ui.lessons;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.lane.ViewOptions;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.text.Messages;
import swlab.feature.lesson.Block;
import swlab.feature.lesson.Lesson;
import swlab.feature.lesson.OpenPage;
import swlab.feature.lesson.Page;
import swlab.feature.lesson.Seeds;
import swlab.feature.lesson.Setup;
import swlab.feature.lesson.StyledText;
import swlab.feature.lesson.exercise.Attempt;
import swlab.feature.lesson.exercise.Question;
import swlab.feature.lesson.query.PageRun;
import swlab.shell.ui.kit.Talk;

/** A lesson for Present: a slide for each paragraph, and for an exercise first the question and then the answer. */
final class Slides {
    private static final Messages TEXT = Messages.of(Slides.class);

    /** How far a clicker steps on from a page's picture before the next page. */
    private static final int OPERATIONS_SHOWN = 2;

    private static final int MOST_ROWS = 6;

    /** Spaces that wrapping keeps. */
    private static final String INDENT = "\u00a0\u00a0";

    private final List<Talk.Slide> slides = new ArrayList<>();
    private final List<Integer> pageOfSlide = new ArrayList<>();
    private ViewOptions options = ViewOptions.DEFAULT;
    private int page;

    private Slides() {}

    /** The values are the lecturer's own, so that no student's homework is solved on the wall. */
    static Talk of(Lesson lesson, int first, IntConsumer onLeave) {
        Slides all = new Slides();
        for (Page page : lesson.pages()) {
            all.addPage(OpenPage.open(lesson, page, Seeds.of("", lesson, page) + 1));
            all.page++;
        }
        int start = Math.max(0, all.pageOfSlide.indexOf(first));
        return new Talk(
                all.slides,
                start,
                Position.START,
                ViewOptions.DEFAULT,
                ending -> onLeave.accept(all.pageOfSlide.get(ending.slide())));
    }

    private void addPage(OpenPage open) {
        PageRun run = open.run();
        Setup setup = open.page().setup();
        Playback playback = run == null ? null : run.playback();
        Position now = run == null ? Position.START : run.now();
        options = setup == null ? ViewOptions.DEFAULT : setup.options(ViewOptions.DEFAULT, false);
        boolean asks = open.page().exercise() != null;
        List<List<Block>> groups = groups(open.prose().isEmpty() && !asks ? List.of(new Block.Code("")) : open.prose());
        for (int i = 0; i < groups.size(); i++) {
            List<Block> group = groups.get(i);
            Position to = now;
            if (playback != null && !asks) {
                to = i == groups.size() - 1
                        ? Position.after(Math.min(playback.operations().count(), now.done() + OPERATIONS_SHOWN))
                        : now;
                to = Stream.concat(Stream.of(to), moments(open, group))
                        .max(Position::compareTo)
                        .orElse(to);
            }
            if (group.get(0) instanceof Block.Figure figure) {
                add(new Talk.Slide(figure.description(), null, now, now, options, figure.file()));
                continue;
            }
            for (String text : texts(group)) {
                add(text.isBlank() ? open.page().title() : text, playback, now, to);
            }
        }
        if (asks) {
            addExercise(open, playback, now);
        }
    }

    private void addExercise(OpenPage open, @Nullable Playback playback, Position now) {
        Attempt attempt = open.newAttempt();
        Question question = attempt.question();
        String because = StyledText.plain(open.because());
        if (attempt.length() > 1 && playback != null) {
            add(TEXT.get("slide.play"), playback, now, playback.end());
            return;
        }
        List<Question.Option> choices = question.form() == Question.Form.CHOOSE ? question.options() : List.of();
        String listed = IntStream.range(0, choices.size())
                .mapToObj(i ->
                        "\n(" + AnswerInput.letter(i) + ") " + choices.get(i).label())
                .collect(Collectors.joining());
        add(StyledText.plain(open.question()) + listed, playback, now, now);
        options = options.withHideResult(false);
        String answer = TEXT.get("slide.answer", question.solutionText().replaceFirst("\\.$", ""), because)
                .strip();
        PageRun evidence = question.judge(question.solution()).evidence();
        if (evidence == null) {
            add(answer, playback, question.answered(), question.answered());
        } else {
            add(answer, evidence.playback(), evidence.now(), evidence.now());
        }
    }

    private static Stream<Position> moments(OpenPage open, List<Block> group) {
        return group.stream()
                .flatMap(block -> block.spans().stream())
                .filter(span -> span.kind() == StyledText.Kind.MOMENT)
                .map(open::momentOf);
    }

    /** The blocks that share a slide: a list stays together, and a heading or a colon leads into what follows. */
    private static List<List<Block>> groups(List<Block> blocks) {
        List<List<Block>> groups = new ArrayList<>();
        for (int i = 0; i < blocks.size(); i++) {
            if (i == 0
                    || !continues(blocks.get(i - 1), blocks.get(i))
                    || groups.get(groups.size() - 1).size() == MOST_ROWS) {
                groups.add(new ArrayList<>());
            }
            groups.get(groups.size() - 1).add(blocks.get(i));
        }
        return groups;
    }

    private static boolean continues(Block before, Block block) {
        if (!(before instanceof Block.Paragraph lead)
                || block instanceof Block.Table
                || block instanceof Block.Figure) {
            return false;
        }
        boolean isHeading = lead.spans().stream().allMatch(span -> span.styles().contains(StyledText.Style.BOLD));
        return isHeading || StyledText.plain(lead.spans()).endsWith(":") || (isItem(lead) && isItem(block));
    }

    private static boolean isItem(Block block) {
        return block instanceof Block.Paragraph paragraph && !paragraph.marker().isEmpty();
    }

    /** Only a long table takes several slides, each under the table's head. */
    private static List<String> texts(List<Block> group) {
        if (!(group.get(0) instanceof Block.Table table)) {
            return List.of(group.stream().map(Slides::text).collect(Collectors.joining("\n")));
        }
        List<String> rows = table.rows().stream()
                .map(row -> row.stream().map(StyledText::plain).collect(Collectors.joining("\t")))
                .toList();
        return IntStream.iterate(1, from -> from == 1 || from < rows.size(), from -> from + MOST_ROWS)
                .mapToObj(from -> rows.get(0) + "\n"
                        + String.join("\n", rows.subList(from, Math.min(rows.size(), from + MOST_ROWS))))
                .toList();
    }

    private static String text(Block block) {
        if (block instanceof Block.Paragraph paragraph) {
            return INDENT.repeat(2 * Math.max(0, paragraph.depth() - 1))
                    + (paragraph.marker() + " " + StyledText.plain(paragraph.spans())).strip();
        }
        if (block instanceof Block.Code code) {
            return code.text()
                    .stripTrailing()
                    .replace("\t", "    ")
                    .lines()
                    .map(line -> Talk.Slide.CODE + line.stripTrailing().replace(' ', '\u00a0'))
                    .collect(Collectors.joining("\n"));
        }
        return "";
    }

    private void add(String text, @Nullable Playback playback, Position from, Position to) {
        add(new Talk.Slide(text, playback, from, to, options, null));
    }

    private void add(Talk.Slide slide) {
        slides.add(slide);
        pageOfSlide.add(page);
    }
}
