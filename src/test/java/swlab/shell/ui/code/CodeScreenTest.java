package swlab.shell.ui.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.control.Button;
import javafx.scene.control.ListView;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import swlab.feature.code.Submission;
import swlab.feature.code.picture.SampleSolution;
import swlab.feature.code.problem.Language;
import swlab.feature.code.problem.Problem;
import swlab.feature.code.problem.Problems;
import swlab.shell.ui.Driver;

@Tag("window")
@Tag("process")
class CodeScreenTest {
    private static final Problem MAXIMUM = Problems.byId("window-max");

    @TempDir
    Path home;

    private Driver app;

    @BeforeEach
    void open() {
        app = Driver.open(home).click("#tab-code");
    }

    @AfterEach
    void close() {
        app.close();
    }

    @Test
    void byKeyboardAloneAWrongSolutionIsRunShownAndPresented() {
        edit(SampleSolution.named("cursors.java").wrong());
        app.keys(KeyCode.SHORTCUT, KeyCode.E).keys(KeyCode.SHORTCUT, KeyCode.ENTER);
        assertThat(app.text("#verdict-headline")).isEqualTo("Wrong on [1, 2], k = 1");
        app.keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.ENTER);
        assertThat(app.text("#caption")).startsWith("Line 5:").contains("So q keeps index 0");
        assertThat(marked("lit-line")).containsExactly(5);
        app.keys(KeyCode.F5).keys(KeyCode.RIGHT).keys(KeyCode.ENTER).keys(KeyCode.ESCAPE);
        assertThat(marked("lit-line")).containsExactly(6);
        app.keys(KeyCode.SHORTCUT, KeyCode.I).write("[4, 5, 6], k = 3");
        app.keys(KeyCode.ENTER).keys(KeyCode.END);
        assertThat(app.text("#caption")).contains("returns [4], which is right");
        assertThat(app.text("#verdict-lesson")).startsWith("Lesson: ");
        app.click("#verdict-lesson");
        assertThat(app.text("#way-back")).contains("Your code");
    }

    @Test
    void anEditOutdatesTheVerdictAndPutsOutTheLitLine() {
        app.choose("#code-start", "A version with one bug to find")
                .click("#run-code")
                .click("#show-me");
        app.keys(KeyCode.SHORTCUT, KeyCode.E).write(" ");
        app.click("#step");
        assertThat(marked("lit-line")).isEmpty();
        assertThat(app.get(() -> app.scene().lookup("#verdict-outdated").isVisible()))
                .isTrue();
    }

    @Test
    void aSlowSolutionGetsItsChartAndItsRunCanBeExported() throws IOException {
        edit("""
                int[] f(int[] a, int k) {
                    int[] out = new int[a.length - k + 1];
                    for (int i = 0; i < out.length; i++) {
                        out[i] = a[i];
                        for (int j = i; j < i + k; j++) out[i] = Math.max(out[i], a[j]);
                    }
                    return out;
                }""");
        app.click("#run-code");
        assertThat(app.text("#growth-chart")).contains("steps for each value");
        app.click("#show-me");
        assertThat(marked("lit-line")).containsExactly(5);
        app.willChoose(home.resolve("run.html"));
        app.choose("#export", "Web page (HTML)…").click("#export-save");
        assertThat(Files.readString(home.resolve("run.html"))).contains("Math.max(out[i], a[j])");
    }

    @Test
    void errorsAreUnderlinedWhileTypingAndNamedByRun() {
        edit("int[] f(int[] a, int k) {\n    return b;\n}");
        app.until(() -> app.scene().lookup("#editor-error").isVisible());
        assertThat(marked("flawed-line")).containsExactly(2);
        app.click("#run-code").click("#go-to-line");
        assertThat(app.text("#verdict")).contains("cannot run yet", "Line 2");
        assertThat(app.get(() -> editor().getCurrentParagraph())).isEqualTo(1);
    }

    @Test
    void stopEndsARunAndKeepsTheDraft() throws IOException {
        String endless = "int[] f(int[] a, int k) { java.math.BigInteger.TEN.pow(400000000); return a; }";
        edit(endless);
        String label = app.get(() -> {
            Button run = (Button) app.scene().lookup("#run-code");
            run.fire();
            String whileRunning = run.getText();
            run.fire();
            return whileRunning;
        });
        assertThat(label).isEqualTo("Stop");
        assertThat(app.settle().text("#run-code")).isEqualTo("Run");
        assertThat(app.get(() -> app.scene().lookup("#verdict").isVisible())).isFalse();
        assertThat(Files.readString(home.resolve("code/window-max/draft.java"))).isEqualTo(endless);
    }

    @Test
    void draftsSurviveEveryChangeOfProblemLanguageAndStartingPoint() throws IOException {
        app.choose("#code-start", "An empty page")
                .keys(KeyCode.SHORTCUT, KeyCode.E)
                .write("mine");
        app.choose("#code-language", "Python").keys(KeyCode.SHORTCUT, KeyCode.E).write("#py");
        app.choose("#code-problem", "Queue with its sum");
        assertThat(source()).doesNotContain("#py");
        app.choose("#code-problem", MAXIMUM.title())
                .keys(KeyCode.SHORTCUT, KeyCode.E)
                .write("#!");
        app.restart().click("#tab-code");
        assertThat(source()).contains("#py", "#!");
        app.choose("#code-language", "Java").choose("#code-start", "The model solution");
        assertThat(source()).isEqualTo(MAXIMUM.source(Language.JAVA, Problem.Starter.MODEL));
        assertThat(Files.readString(home.resolve("code/window-max/earlier-1.java")))
                .isEqualTo("mine");
        app.click("Bring it back");
        assertThat(source()).isEqualTo("mine");
        assertThat(home.resolve("code/window-max/earlier-2.java")).doesNotExist();
        app.run(() -> app.shell().settings().language().set(Locale.GERMAN));
        assertThat(source()).isEqualTo("mine");
    }

    @Test
    void aPythonFileIsFollowedButNeverRunUnasked() throws IOException {
        SampleSolution.named("indices.py");
        Path witness = home.resolve("ran");
        Path file = home.resolve("mine.py");
        String program = "open(r'" + witness + "', 'w')\ndef f(nums, k):\n    return nums\n";
        Files.writeString(file, program);
        app.run(() -> app.shell().open(file));
        app.keys(KeyCode.SHORTCUT, KeyCode.E).write("#typed here");
        Files.writeString(file, program + "# saved\n");
        app.until(() -> editor().getText().endsWith("# saved\n")).settle();
        assertThat(Files.readString(home.resolve("code/window-max/earlier-1.py")))
                .contains("#typed here");
        assertThat(witness).doesNotExist();
        app.click("#run-code");
        assertThat(witness).exists();
    }

    @Test
    void aJavaFileIsJudgedWhenItIsSavedAndComesAlongToItsProblem() throws IOException {
        Path file = home.resolve("Mine.java");
        Files.writeString(file, "// begun");
        app.run(() -> app.shell().open(file)).choose("#code-problem", "Sliding window minimum");
        assertThat(source()).isEqualTo("// begun");
        Files.writeString(file, SampleSolution.named("cursors.java").right().source());
        app.until(() -> app.scene().lookup("#verdict").isVisible());
        assertThat(app.text("#verdict-headline")).startsWith("Right");
    }

    @Test
    void pythonPastedUnderJavaIsOfferedItsOwnLanguage() {
        edit(SampleSolution.named("indices.py").right().source());
        app.click("#run-code");
        assertThat(app.text("#verdict-headline")).isEqualTo("This looks like Python");
        app.click("#run-as");
        assertThat(app.text("#verdict-headline")).startsWith("Right");
    }

    @Test
    void shuffledLinesAreMovedByKeyAndByMouseAndStayShuffledAfterARestart() {
        app.choose("#code-start", "Shuffled lines to put in order");
        List<String> dealt = lines();
        List<String> model = MAXIMUM.source(Language.JAVA, Problem.Starter.MODEL)
                .lines()
                .filter(line -> !line.isBlank())
                .toList();
        assertThat(dealt).isNotEqualTo(model).containsExactlyInAnyOrderElementsOf(model);
        app.keys(KeyCode.SHORTCUT, KeyCode.E).keys(KeyCode.DOWN).keys(KeyCode.SHIFT, KeyCode.DOWN);
        assertThat(lines()).startsWith(dealt.get(0), dealt.get(2), dealt.get(1));
        // The lines move during the drag, so its end is a place and not a line.
        Point2D target = app.get(() -> app.point(dealt.get(1)).query());
        app.drag(app.get(() -> app.point(dealt.get(0)).query())).dropTo(target);
        app.settle();
        assertThat(lines()).startsWith(dealt.get(2), dealt.get(1), dealt.get(0));
        List<String> moved = lines();
        app.restart().click("#tab-code");
        assertThat(lines()).isEqualTo(moved);
        assertThat(source().lines()).isEqualTo(moved);
    }

    @Test
    void shuffledLinesAreChosenAndPutRightByKeyboardAlone() {
        app.keys(KeyCode.SHORTCUT, KeyCode.E).keys(KeyCode.ESCAPE);
        for (int tabs = 0;
                tabs < 20 && !app.get(() -> app.scene().lookup("#code-start").isFocused());
                tabs++) {
            app.keys(KeyCode.SHIFT, KeyCode.TAB);
        }
        app.keys(KeyCode.SPACE);
        for (int item = 0; item < 3; item++) {
            app.keys(KeyCode.DOWN);
        }
        app.keys(KeyCode.ENTER).keys(KeyCode.SHORTCUT, KeyCode.E);
        List<String> model =
                MAXIMUM.source(Language.JAVA, Problem.Starter.MODEL).lines().toList();
        assertThat(lines()).isNotEqualTo(model).containsExactlyInAnyOrderElementsOf(model);
        int chosen = 0;
        for (int place = 0; place < model.size(); place++) {
            int from = place + lines().subList(place, model.size()).indexOf(model.get(place));
            for (; chosen < from; chosen++) {
                app.keys(KeyCode.DOWN);
            }
            for (; chosen > place; chosen--) {
                app.keys(KeyCode.SHIFT, KeyCode.UP);
            }
        }
        app.keys(KeyCode.SHORTCUT, KeyCode.ENTER);
        assertThat(app.text("#verdict-headline")).isEqualTo("Right");
    }

    @Test
    void theEditorIndentsUndoesAndLetsTheKeyboardOut() {
        app.choose("#code-start", "An empty page")
                .keys(KeyCode.SHORTCUT, KeyCode.E)
                .write("a {");
        app.keys(KeyCode.ENTER).write("b c");
        app.keys(KeyCode.ENTER).write("}");
        assertThat(source()).isEqualTo("a {\n    b c\n}");
        app.keys(KeyCode.SHORTCUT, KeyCode.A).keys(KeyCode.TAB);
        assertThat(source()).isEqualTo("    a {\n        b c\n    }");
        app.keys(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(source()).isEqualTo("a {\n    b c\n}");
        app.keys(KeyCode.ESCAPE);
        assertThat(app.get(() -> editor().isFocused())).isFalse();
        app.keys(KeyCode.SHIFT, KeyCode.TAB);
        assertThat(app.get(() -> editor().isFocused())).isTrue();
        app.keys(KeyCode.TAB);
        assertThat(app.get(() -> editor().isFocused())).isFalse();
        assertThat(source()).isEqualTo("a {\n    b c\n}");
    }

    @Test
    void aTabIsAsWideAsFourSpaces() {
        edit("\tx\n    x");
        app.settle();
        List<Double> lefts = app.get(() -> Stream.of(1, 7)
                .map(at -> editor().getCharacterBoundsOnScreen(at, at + 1)
                        .orElseThrow()
                        .getMinX())
                .toList());
        assertThat(lefts.get(0)).isCloseTo(lefts.get(1), within(2.0));
    }

    @Test
    void thePlainEditorEditsTheSameDraft() {
        app.choose("#code-view", "Plain text editor, for screen readers").choose("#code-start", "An empty page");
        app.keys(KeyCode.SHORTCUT, KeyCode.E).write("plain");
        app.restart().click("#tab-code");
        assertThat(app.get(() -> ((TextArea) app.scene().lookup("#plain-editor")).getText()))
                .isEqualTo("plain");
    }

    @Test
    void thePlaygroundsProgramCanBeEditedAndIsRight() {
        app.scenario("algorithms deque\naggregation min\nwindow 2\npush 1 2 3");
        if (app.get(() -> app.scene().lookup("#code-java")) == null) {
            app.keys(KeyCode.C);
        }
        app.click("#code-java").click("#code-edit").click("#run-code");
        assertThat(app.text("#code-problem")).isEqualTo("Queue with its minimum");
        assertThat(app.text("#verdict-headline")).startsWith("Right");
        app.choose("#code-view", "Draw q as", "stack");
        assertThat(app.text("#stage")).isNotEmpty();
        app.keys(KeyCode.HOME);
        boolean toldAsStack = false;
        for (int step = 0; step < 12; step++) {
            toldAsStack |= app.click("#step").text("#caption").contains("on top of q");
        }
        assertThat(toldAsStack).isTrue();
    }

    private void edit(String java) {
        edit(new Submission(MAXIMUM, Language.JAVA, java));
    }

    private void edit(Submission code) {
        app.run(() -> app.shell().editCode(code));
    }

    private RichEditor editor() {
        return (RichEditor) app.scene().lookup("#editor");
    }

    private String source() {
        return app.settle().get(() -> editor().getText());
    }

    private List<String> lines() {
        return app.settle()
                .get(() -> ((ListView<?>) app.scene().lookup("#line-order"))
                        .getItems().stream().map(String::valueOf).toList());
    }

    private List<Integer> marked(String style) {
        return app.get(() -> IntStream.rangeClosed(1, editor().getParagraphs().size())
                .filter(line ->
                        editor().getParagraph(line - 1).getParagraphStyle().contains(style))
                .boxed()
                .toList());
    }
}
