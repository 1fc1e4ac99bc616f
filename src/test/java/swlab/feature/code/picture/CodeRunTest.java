package swlab.feature.code.picture;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import swlab.engine.lane.ViewOptions;
import swlab.engine.picture.Palette;
import swlab.engine.picture.Picture;
import swlab.engine.picture.PictureAssert;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Shape;
import swlab.engine.picture.Sketch;
import swlab.engine.playback.Position;
import swlab.engine.text.Messages;
import swlab.engine.text.Resources;
import swlab.feature.code.Judge;
import swlab.feature.code.Solutions;
import swlab.feature.code.Submission;
import swlab.feature.code.problem.Language;
import swlab.feature.code.problem.Problem;
import swlab.feature.code.problem.ProblemInput;
import swlab.feature.code.problem.Problems;
import swlab.feature.export.Export;
import swlab.feature.export.ExportProgress;
import swlab.feature.export.ExportSettings;
import swlab.feature.export.Format;
import swlab.feature.export.OperationRange;
import swlab.feature.export.Size;

@Tag("process")
class CodeRunTest {
    @AfterEach
    void speakEnglish() {
        Messages.setLanguage(Locale.ENGLISH);
    }

    @ParameterizedTest
    @MethodSource("swlab.feature.code.picture.SampleSolution#all")
    void everyShapeIsRecognisedAndDrawnTidily(SampleSolution sample) {
        CodeRun right = CodeRun.record(sample.right(), sample.right().problem().example());
        assertThat(right.structures().stream()
                        .map(each -> each.name() + ": "
                                + (each.kind().isEmpty() ? each.form().title() : each.kind()))
                        .collect(Collectors.joining(", ")))
                .isEqualTo(sample.structures());
        assertThat(right.trouble()).isEqualTo(Position.START);
        assertTidyAndStill(right, 1);
        assertTidyAndStill(failing(sample.wrong()), 1);
    }

    @ParameterizedTest
    @MethodSource("swlab.feature.code.problem.Problems#all")
    void everyProblemIsDrawnTidilyOnALongInputInGerman(Problem problem) {
        Messages.setLanguage(Locale.GERMAN);
        Submission model = Submission.starter(problem, Language.JAVA, Problem.Starter.MODEL);
        assertTidyAndStill(CodeRun.record(model, problem.random(new Random(7), 60)), 13);
        assertTidyAndStill(failing(Submission.starter(problem, Language.JAVA, Problem.Starter.BUG)), 1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    indices.py   | 9 | means 0 < 0, which is false. So hopefuls keeps index 0, although it has left
                    cursors.java | 5 | So q keeps index 0, although it has left the window.
                    heap.java    | 6 | So pq keeps index 0, although it has left the window.
                    indices.java | 6 | But index 0 is still in front of it
                    values.java  | 9 | But this 1 must stay.
                    pairs.py     | 9 | But 1 is still needed
                    two-lists.py | 17 | fresh is not reset
                    two-lists.java | 13 | But out was not empty.
                    four-lists.py | 15 | But this cell stands for [
                    four-lists.java | 13 | But this cell stands for [
                    nodes.py     | 11 | the smallest value is 1, but it will not be on top of head.
                    """)
    void theTroubleIsAtTheLineThatGoesWrong(String name, int line, String words) {
        CodeRun run = failing(SampleSolution.named(name).wrong());
        CodeFrame frame = run.frame(run.trouble());
        assertThat(frame.line()).isEqualTo(line);
        assertThat(frame.caption(0, true)).contains(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    JAVA   | x <= mins.peek()     | x <= values.get(0)    | 7  | it will not be on top of mins
                    JAVA   | x <= mins.peek()     | x < mins.peek()       | 7  | mins gets no second
                    JAVA   | newest == mins       | newest < mins         | 13 | although it has been popped
                    PYTHON | x <= self.mins[-1]   | x <= self.mins[0]     | 8  | it will not be on top of mins
                    PYTHON | x <= self.mins[-1]   | x >= self.mins[-1]    | 8  | it will not be on top of mins
                    """)
    void aWrongMinimumOfAStackIsTracedToItsTest(Language language, String right, String wrong, int line, String words) {
        assumeTrue(Judge.unavailable(language).isEmpty());
        Submission model = Submission.starter(Problems.byId("min-stack"), language, Problem.Starter.MODEL);
        CodeRun run =
                failing(new Submission(model.problem(), language, model.source().replace(right, wrong)));
        CodeFrame frame = run.frame(run.trouble());
        assertThat(frame.caption(0, true)).startsWith("Line " + line + ":").contains(words);
        assertThat(run.structures()).extracting(Structure::form).containsOnly(Structure.Form.STACK);
    }

    @Test
    void aMinimumInOneVariableIsTracedToThePopThatOutdatesIt() {
        CodeRun run = failing(Solutions.of("min-stack", """
                class MinStack {
                    Stack<Integer> values = new Stack<>();
                    int least = Integer.MAX_VALUE;
                    void push(int x) {
                        values.push(x);
                        least = Math.min(least, x);
                    }
                    void pop() {
                        values.pop();
                    }
                    int eval() {
                        return least;
                    }
                }
                """));
        assertThat(run.frame(run.trouble()).caption(0, true))
                .startsWith("Line 9:")
                .contains("But least keeps the");
    }

    @Test
    void aRunThatIsTooLongIsTracedToTheDequeThatIsOutOfOrder() {
        Submission model = Submission.starter(Problems.byId("longest-run"), Language.JAVA, Problem.Starter.MODEL);
        String source = model.source().replace("while (!lows", "if (!lows");
        CodeRun run = failing(new Submission(model.problem(), model.language(), source));
        assertThat(run.frame(run.trouble()).caption(0, true))
                .contains("joins the back of lows", "will be taken for the smallest value");
    }

    @Test
    void aKeyExplainsTheMarks() {
        assertThat(draw(record("indices.java", "[3, 1, 2], k = 2"), 9, 700, 460).texts().stream()
                        .map(Shape.Text::text))
                .contains("window", "has left", "in line", "index → value");
    }

    @Test
    void captionsTellWhatChanged() {
        assertThat(captions(record("indices.java", "[3, 1, 2], k = 2")))
                .containsSubsequence(
                        "Line 1: peaks begins, with a = [3, 1, 2] and w = 2.",
                        "Line 2: line starts empty.",
                        "Line 5: a[r] >= a[line.getLast()] means 1 >= 3, which is false.",
                        "Line 6: index 1 (value 1) joins the back of line.",
                        "Line 7: line.getFirst() + w == r means 2 == 2, which is true, so index 0 (value 3) leaves the front of line.",
                        "Line 10: Your code returns [3, 2], which is right.");
        assertThat(captions(record("two-lists.java", "push 1, push 2, pop")))
                .contains("Line 13: 1 comes off the top of in and 1 goes on top of out.");
    }

    @Test
    void aConditionThatJavaReadsOtherwiseIsNotWorkedOut() {
        Submission boxed = Submission.starter(Problems.byId("min-queue"), Language.JAVA, Problem.Starter.BUG);
        CodeRun run = failing(boxed);
        assertThat(run.frame(run.trouble()).caption(0, true)).contains("== best.peekFirst() is false.");
    }

    @Test
    void amongEqualValuesTheOneAtTheFrontIsSeenToLeave() {
        CodeRun run = record("values.java", "[5, 5, 5], k = 2");
        int step = captions(run).indexOf("Line 6: 5 leaves the front of list.");
        List<Shape> before = boxes(draw(run, step - 1, 700, 460), "code:var-list-");
        Picture after = draw(run, step, 700, 460);
        assertThat(before).hasSize(2);
        for (Shape box : before) {
            assertThat(after.shape(box.key()).orElseThrow().bounds().x())
                    .isLessThan(box.bounds().x());
        }
    }

    @Test
    void aGuessCanBeOverruled() {
        CodeRun run = record("cursors.java", "[3, 1, 2, 7], k = 2");
        CodeRun plain = run.drawing(Map.of("q", run.structures().get(0).drawnAs(Structure.Form.ROW, false)));
        int last = run.end().done();
        assertThat(boxes(draw(run, last, 700, 460), "code:var-q-\\d")).hasSize(2);
        assertThat(boxes(draw(plain, last, 700, 460), "code:var-q-")).hasSize(4);
    }

    @Test
    void whatIsNotRecognisedOrHasNoRoomIsStillShown() {
        String source = """
                int[] f(int[] nums, int k) {
                    int[][] grid = {{1, 2}, {3, 4}};
                    String word = "<b>";
                    int[] a = {1}, b = {2}, c = {3}, d = {4}, e = {5}, g = {6}, h = {7}, m = {8}, p = {9}, z = {77};
                    return nums;
                }
                """;
        Problem problem = Problems.byId("window-max");
        CodeRun run = CodeRun.record(new Submission(problem, Language.JAVA, source), problem.example());
        assertThat(draw(run, run.end().done(), 700, 460).texts().stream().map(Shape.Text::text))
                .contains("grid", "[3, 4]", "word = \"<b>\"", "z = [77]");
        assertTidyAndStill(run, 1);
    }

    static Stream<String> oddPrograms() {
        return Stream.of(Resources.text(CodeRunTest.class, "odd.txt").split("(?m)^=== "))
                .skip(1);
    }

    @ParameterizedTest
    @MethodSource("oddPrograms")
    void oddProgramsAreDrawnInEveryFormThatTheUserMayChoose(String section) {
        String[] parts = section.split("[ \n]", 3);
        Language language = Language.of(parts[0], "");
        assumeTrue(SampleSolution.runnable().contains(language));
        Problem problem = Problems.byId(parts[1]);
        CodeRun run = CodeRun.record(new Submission(problem, language, parts[2]), problem.example());
        assertTidyAndStill(run, 1);
        for (Structure.Form form : Structure.Form.values()) {
            Map<String, Structure> chosen = run.structures().stream()
                    .collect(Collectors.toMap(Structure::name, each -> each.drawnAs(form, true)));
            assertTidyAndStill(run.drawing(chosen), 3);
        }
    }

    @Test
    void anyStepOfAVeryLongRunCanBeShown() {
        Problem problem = Problems.byId("window-max");
        ProblemInput input = new ProblemInput.Values(
                new Random(3).ints(14_000, 0, 1000).boxed().toList(), 50);
        CodeRun run = CodeRun.record(Submission.starter(problem, Language.JAVA, Problem.Starter.MODEL), input);
        assertThat(run.end().done()).isGreaterThanOrEqualTo(100_000);
        assertTidyAndStill(run, 9973);
        CodeFrame middle = run.frame(Position.after(60_000));
        assertThat(draw(run, 60_000, 700, 460).shape("code:input" + middle.now.whole("i")))
                .isPresent();
    }

    @ParameterizedTest
    @CsvSource({"SVG,has left the window", "HTML,q[hh] < i - k", "PDF,%PDF", "GIF,GIF89a"})
    void aRunIsExportedLikeAnyOther(Format format, String content) throws IOException {
        CodeRun run = failing(SampleSolution.named("cursors.java").wrong());
        int at = run.trouble().done();
        ExportSettings settings = new ExportSettings(
                Palette.LIGHT,
                ViewOptions.DEFAULT,
                new Size(960, 540),
                run.trouble(),
                new OperationRange(at, at, true),
                0,
                1);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        new Export(run, format, settings).write(out, ExportProgress.NONE);
        assertThat(out.toString(StandardCharsets.ISO_8859_1)).contains(content);
    }

    private static void assertTidyAndStill(CodeRun run, int stride) {
        for (int[] size : new int[][] {{700, 460}, {480, 300}}) {
            Set<Double> rows = new HashSet<>();
            for (int step = 0; step <= run.end().done(); step += stride) {
                Picture picture = draw(run, step, size[0], size[1]);
                PictureAssert.assertTidy(picture, run.title() + " " + step + " at " + size[0]);
                assertThat(run.frame(Position.after(step)).describe()).doesNotContainPattern("\\{\\d|#\\d");
                Rect expected = picture.shape("code:expected").orElseThrow().bounds();
                rows.add(expected.y());
            }
            assertThat(rows).hasSize(1);
        }
    }

    private static CodeRun record(String name, String input) {
        Submission code = SampleSolution.named(name).right();
        return CodeRun.record(code, code.problem().parse(input));
    }

    private static CodeRun failing(Submission code) {
        return CodeRun.record(code, requireNonNull(Judge.judge(code).inputToShow()));
    }

    private static List<String> captions(CodeRun run) {
        return IntStream.rangeClosed(0, run.end().done())
                .mapToObj(step -> run.frame(Position.after(step)).caption(0, true))
                .toList();
    }

    private static List<Shape> boxes(Picture picture, String keyStart) {
        return picture.shapes().stream()
                .filter(shape -> shape instanceof Shape.Box && shape.key().matches(keyStart + ".*"))
                .toList();
    }

    private static Picture draw(CodeRun run, int step, double width, double height) {
        Sketch sketch = new Sketch(width, height);
        run.frame(Position.after(step)).draw(sketch, sketch.area(), ViewOptions.DEFAULT);
        return sketch.finish();
    }
}
