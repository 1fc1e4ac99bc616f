package swlab.shell.ui.data;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Collectors;
import javafx.geometry.VerticalDirection;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import swlab.engine.playback.Position;
import swlab.engine.scenario.ScenarioWriter;
import swlab.feature.csv.CsvSource;
import swlab.feature.data.Rolling;
import swlab.shell.cli.Cli;
import swlab.shell.ui.Driver;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.player.Player;
import swlab.shell.ui.player.Workspace;

@Tag("window")
class DataScreenTest {
    private static String words(Driver app, String query) {
        return app.get(() -> app.lookup(query).query().lookupAll(".label").stream()
                .map(label -> ((Label) label).getText())
                .collect(Collectors.joining("\n")));
    }

    private static void paste(Driver app, String text) {
        app.run(() -> Controls.copy(text)).keys(KeyCode.SHORTCUT, KeyCode.V);
    }

    private static void setWindow(Driver app, String window) {
        app.click("#data-window").keys(KeyCode.SHORTCUT, KeyCode.A).write(window);
        app.keys(KeyCode.ENTER);
    }

    private static AxisRange span(Driver app) {
        return app.get(() -> app.lookup("#data-chart").<ChartView>query().span());
    }

    @Test
    void aPastedExerciseIsStillThereTheNextDay(@TempDir Path home) {
        try (Driver app = Driver.open(home)) {
            app.click("#tab-data");
            paste(app, "nums = [1,3,-1,-3,5,3,6,7], k = 3\nOutput: [3,3,5,3,6,7]");
            app.restart().click("#tab-data");
            assertThat(words(app, "#data-verdict")).contains("[-3, 5, 3] is 5, but you have 3");

            app.choose("#data-source", Sample.FLOW.title()).restart().click("#tab-data");
            assertThat(app.text("#data-source")).doesNotContain("Pasted");
            app.choose("#data-source", "The data that was pasted last").choose("#data-source", "Edit the pasted data…");
            assertThat(app.text("#paste-data")).isEqualTo("[1,3,-1,-3,5,3,6,7]");
            app.run(() -> app.lookup("#paste-output").queryTextInputControl().setText("[3,3,5,5,6,7]"))
                    .click("#paste-show");
            assertThat(words(app, "#data-verdict")).contains("All results are right");
        }
    }

    @Test
    void aStudentFindsTheFirstWrongWindowAndWatchesIt(@TempDir Path home) {
        try (Driver app = Driver.open(home)) {
            app.click("#tab-data").click("#data-paste");
            paste(app, "[1,3,-1,-3,5,3,6,7]");
            app.keys(KeyCode.TAB).click("#paste-output");
            paste(app, "[3,3,5,3,6,7]");
            app.click("#paste-show");
            assertThat(words(app, "#data-verdict"))
                    .contains("1 of 6 results is wrong", "[-3, 5, 3] is 5, but you have 3");

            app.click("× 3");
            Player player = app.workspace().player();
            assertThat(app.get(() -> player.position())).isEqualTo(Position.after(9));

            app.click("#tab-data").click("#data-list").keys(KeyCode.SHORTCUT, KeyCode.A);
            paste(app, "[3,3,5,5,6,7]");
            assertThat(words(app, "#data-verdict")).contains("All results are right");

            app.run(() -> app.shell().settings().language().set(Locale.GERMAN)).settle();
            assertThat(words(app, "#data-verdict")).contains("Alle Ergebnisse stimmen (6");
        }
    }

    @Test
    void anEngineerLeavesWithAReproducerAndAnExport(@TempDir Path home) throws IOException {
        String csv = "flow,total\n0.1,0.1\n0.3,0.4\n0.9,1.3\n0,1.2\n0,0.8999999999999999\n0,-1.1102230246251565e-16\n";
        Path file = Files.writeString(home.resolve("pump.csv"), csv);
        try (Driver app = Driver.open(home, 1024, 768)) {
            app.willChoose(file);
            app.click("#tab-data").click("#data-open");
            assertThat(words(app, "#data-problem")).contains("More than one column");
            app.choose("#data-check", "total");
            assertThat(words(app, "#data-verdict")).contains("look like the sum of the last 3 rows");
            app.click("#data-lookalike");
            assertThat(words(app, "#data-verdict"))
                    .contains("row 6 (line 7)", "Running-sum drift", "0.9 in row 3", "Use two stacks");

            app.willChoose(file);
            app.click("#data-export");
            assertThat(app.notice()).contains("This is the input file");
            assertThat(file).hasContent(csv);
            app.willChoose(home.resolve("out.csv"));
            app.click("#data-export");
            assertThat(home.resolve("out.csv"))
                    .hasContent(Cli.run("run", file.toString(), "--agg", "sum", "--window", "3", "--check", "total")
                            .out());

            app.click("#data-copy-reproducer");
            String copied = app.get(Controls::pasted);
            assertThat(copied).hasLineCount(6).contains("algorithms running two-stack");
            app.click("#data-open-reproducer");
            Workspace workspace = app.workspace();
            assertThat(app.get(() -> ScenarioWriter.write(workspace.scenario())))
                    .isEqualTo(copied);

            paste(app.click("#tab-data").click("#data-chart"), "nums = [4,2,1], k = 2\nOutput: [4,2]");
            assertThat(words(app, "#data-verdict"))
                    .as("an exercise after a file's sum")
                    .contains("All results are right");
        }
    }

    @Test
    void closingTheWindowWhileTheTablesChangeRaisesNoStyleWarning(@TempDir Path home) throws IOException {
        Path file = Files.writeString(home.resolve("two.csv"), "a,b\n1,2\n");
        try (Driver app = Driver.open(home)) {
            app.click("#tab-data").click("#tab-playground").run(() -> {
                app.shell().open(file);
                app.scene().getWindow().hide();
            });
            assertThat(app.get(() -> app.scene().getRoot().lookup(".table-cell") == null))
                    .isTrue();
        }
    }

    @Test
    void elapsedTimesAreShownWithoutADate(@TempDir Path home) {
        try (Driver app = Driver.open(home)) {
            paste(app.click("#tab-data"), "t,v\n00:00:00,1\n48:00:00,2\n");
            setWindow(app, "1h");
            assertThat(app.lookup("48:00:00").tryQuery()).isPresent();
        }
    }

    @Test
    void whatIsAmbiguousIsAskedAndAGuessCanBeOverruled(@TempDir Path home) {
        try (Driver app = Driver.open(home)) {
            paste(app.click("#tab-data"), "day;v\n01/02/2024;1,5\n01/03/2024;2\n01/04/2024;4\n");
            assertThat(words(app, "#data-status")).contains("3 rows", "semicolon");
            setWindow(app, "2d");
            assertThat(words(app, "#data-problem")).contains("Line 2", "01/02/2024");
            app.click("month first");
            assertThat(words(app, "#data-status")).contains("3 rows");
            assertThat(app.lookup("2024-01-03").tryQuery()).isPresent();
            app.click("#data-tab-reading").choose("#data-date-order", "day first");
            assertThat(app.lookup("2024-03-01").tryQuery()).isPresent();

            setWindow(app, "soon");
            assertThat(app.notice()).contains("\"soon\"");
            assertThat(app.text("#data-window")).isEqualTo("2d");

            paste(app.click("#data-chart"), "nums = [4,2,1], k = 2\nOutput: [4,4]");
            assertThat(words(app, "#data-verdict")).contains("1 of 2 results is wrong");
            app.click("Undo");
            assertThat(app.text("#data-window")).isEqualTo("2d");
        }
    }

    @Test
    void theChartZoomsAndPans(@TempDir Path home) {
        try (Driver app = Driver.open(home)) {
            app.click("#tab-data");
            AxisRange whole = span(app);
            // The headless robot turns the wheel the other way round.
            app.moveTo("#data-chart").scroll(4, VerticalDirection.DOWN);
            AxisRange zoomed = span(app.settle());
            assertThat(zoomed.width()).isLessThan(whole.width());
            app.drag().moveBy(-60, 0).drop();
            assertThat(span(app.settle()).low()).isGreaterThan(zoomed.low());
            assertThat(span(app.keys(KeyCode.DIGIT0))).isEqualTo(whole);
        }
    }

    @Test
    void aCancelledReadSaysSoAndCanBeTriedAgain(@TempDir Path home) {
        CountDownLatch arrives = new CountDownLatch(1);
        CsvSource slow = new CsvSource("slow", null, 2, () -> {
            try {
                arrives.await();
            } catch (InterruptedException e) {
                throw new InterruptedIOException();
            }
            return new ByteArrayInputStream(new byte[] {'7', '\n'});
        });
        try (Driver app = Driver.open(home)) {
            DataModel model = app.get(() -> new DataModel(app.shell(), Request.of(slow, Rolling.of("sum", "2"))));
            app.run(() -> {
                model.change(request -> request);
                model.job.cancel();
            });
            assertThat(app.get(model.stale::get)).isTrue();
            assertThat(model.outcome.get()).isNull();
            arrives.countDown();
            app.run(() -> model.change(request -> request));
            assertThat(app.get(model.stale::get)).isFalse();
            assertThat(requireNonNull(model.rolled()).results().text(0)).isEqualTo("7");
        }
    }
}
