package swlab.shell.ui.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import swlab.engine.formula.Template;
import swlab.engine.picture.Rect;
import swlab.engine.playback.Position;
import swlab.feature.bench.PlanBuilder;
import swlab.feature.bench.chart.View;
import swlab.shell.ui.Driver;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Job;
import swlab.shell.ui.kit.JobBar;
import swlab.shell.ui.kit.PictureView;
import swlab.shell.ui.player.Workspace;

@Tag("window")
class CompareScreenTest {
    @TempDir
    Path home;

    @Test
    void aFileBecomesAMarkdownTableWithAdviceInNineClicks() throws IOException {
        String rows = IntStream.range(0, 400)
                .mapToObj(i -> i / 4.0 + "," + i * 37 % 101 + "," + i % 3 + "\n")
                .collect(Collectors.joining());
        Path file = Files.writeString(home.resolve("a_b.csv"), "time,latency,errors\n" + rows);
        try (Driver app = Driver.open(home, 1024, 768)) {
            app.click("#tab-compare");
            app.willChoose(file);
            app.choose("#compare-input", "Open a file…");
            app.click("#compare-answer");
            app.choose("#compare-window", "Window 30s");
            app.choose("#compare-export", "Copy as Markdown");

            assertThat(app.get(Controls::pasted))
                    .contains(
                            "Max over 400 values, window 30s, input: a\\_b.csv",
                            "**Use ",
                            "| Two stacks | ",
                            " | 120 | 121 | none |")
                    .contains("--value latency --agg max --windows 30s --counts-only");

            Files.writeString(file, "time,latency,errors\n1,5,0\n2,4,0\n");
            app.click("#tab-playground").click("#tab-compare");
            assertThat(app.text("#compare-table")).contains("Cells held 3;").doesNotContain("121");
        }
    }

    @Test
    void aClickOnAFigureOpensItsOperationAndThePlaygroundsScenarioCanBeCompared() {
        try (Driver app = Driver.open(home)) {
            app.scenario("window 3\npush 3 1 4 1e20 5 9 2 6 5 3").click("#tab-compare");
            app.choose("#compare-input", "The playground's scenario");
            assertThat(app.text("#compare-table")).contains("Running total: ", "Largest error wrong");

            PictureView table = app.lookup("#compare-table").queryAs(PictureView.class);
            Rect figure = app.get(() -> table.picture().spots().stream()
                    .filter(spot -> spot.key().equals("two-stack:worst"))
                    .findFirst()
                    .orElseThrow()
                    .bounds());
            app.clickOn(app.get(() -> table.onScreen(figure.centerX(), figure.centerY())));
            app.settle();
            Workspace workspace = app.workspace();
            assertThat(app.get(() -> workspace.player().frame().get().position()))
                    .isEqualTo(Position.after(3));
        }
    }

    @Test
    @Tag("process")
    void timesFillTheChartsAreExportedAndSurviveARestart() throws IOException {
        try (Driver app = Driver.open(home)) {
            app.run(() -> app.shell().openBenchmark("coordinated-omission"));
            change(app, plan -> {
                plan.algorithms = List.of("two-stack");
                plan.windows = List.of("1000");
                plan.elements = 5000;
                plan.repeats = 1;
                // Any machine keeps up with this rate, so the caption is not about an overload.
                plan.rate = 500;
            });
            app.click("#compare-time");
            assertThat(app.text("#compare-chart")).contains("one pop of 1,000 combines");
            assertThat(export(app, "Results as CSV…", "a.csv"))
                    .content(StandardCharsets.UTF_8)
                    .contains("two-stack,long,1000,5000,");
            assertThat(export(app, "Results as JSON…", "a.json"))
                    .content(StandardCharsets.UTF_8)
                    .contains("\"timeline\"", "\"jvm\"");
            assertThat(export(app, "Table as SVG…", "a.svg"))
                    .content(StandardCharsets.UTF_8)
                    .contains("Use Two stacks", "swlab bench");
            assertThat(ImageIO.read(export(app, "Chart as PNG…", "a.png").toFile())
                            .getWidth())
                    .isEqualTo(1920);

            String before = app.text("#compare-table");
            app.restart();
            assertThat(app.click("#tab-compare").text("#compare-table"))
                    .contains("Time per value")
                    .isEqualTo(before);
        }
    }

    @Test
    @Tag("process")
    void thePlaygroundsFormulasAndAQueueFromYourCodeTakePart() {
        try (Driver app = Driver.open(home)) {
            app.run(() -> app.shell().storage().keep("code/max-queue/draft.java", """
                    class Queue {
                        Deque<Integer> values = new ArrayDeque<>();
                        void push(int x) { values.add(x); }
                        void pop() { values.poll(); }
                        int eval() { return values.peekLast(); }
                    }
                    """));
            app.scenario(
                    "aggregation custom\nformula " + String.join("\nformula ", Template.SUM.formulas()) + "\npush 1");
            app.click("#tab-compare").choose("#compare-window", "Window 10");
            app.choose("#compare-aggregation", "The playground's formulas");
            assertThat(app.text("#compare-table")).startsWith("Use ").contains("Largest error rounding");

            app.choose("#compare-aggregation", "Max").choose("#compare-algorithms", "Add my queue from Your code");
            assertThat(app.text("#compare-table"))
                    .contains("draft.java: Work per value", " lines; Largest error wrong")
                    .doesNotContain("Use draft");
            assertThat(app.get(() -> ((CompareScreen) app.shell().screen())
                            .model()
                            .figure()
                            .with(View.TABLE)
                            .targets()))
                    .isNotEmpty()
                    .noneMatch(target -> target.row().algorithm().own());
        }
    }

    @Test
    void presetsShowTheirPublishedFiguresAndTheFormRefusesWhatCannotRun() {
        try (Driver app = Driver.open(home)) {
            app.run(() -> app.shell().openBenchmark("datafusion-throughput"));
            assertThat(app.text("#compare-table")).contains("Deque with a fifo", "Monotonic deque", "Copies per value");
            assertThat(app.text("#compare-chart")).contains("Press Time them");
            app.run(() -> app.shell().openBenchmark("datafusion-scal"));
            assertThat(app.notice()).contains("datafusion-scale");

            app.click("#compare-settings");
            fill(app, "#compare-windows", "10, 2,500");
            assertThat(app.click("#compare-apply").text("#compare-complaint")).contains("one size or several", "2500");
            fill(app, "#compare-windows", "100, 5,000");
            fill(app, "#compare-elements", "lots");
            assertThat(app.click("#compare-apply").text("#compare-complaint"))
                    .startsWith("Values in each: ")
                    .contains("lots");
            fill(app, "#compare-elements", "2000");
            assertThat(app.click("#compare-apply").text("#compare-complaint")).contains("never slides");
            fill(app, "#compare-elements", "6,000");
            app.click("#compare-input-ties").click("#compare-apply");
            assertThat(app.text("#compare-question")).endsWith("(changed)");
            assertThat(app.text("#compare-input")).isEqualTo("2 inputs");
        }
    }

    @Test
    @Tag("process")
    void cancellingOrClosingLeavesNoProcessAndKeepsTheCounts() {
        Set<ProcessHandle> others = ProcessHandle.current().children().collect(Collectors.toSet());
        try (Driver app = Driver.open(home)) {
            app.click("#tab-compare");
            for (Runnable ending : List.<Runnable>of(() -> app.click("#cancel"), app::restart)) {
                assertThat(app.text("#compare-table")).startsWith("Use ");
                app.clickOn("#compare-time");
                app.until(() -> ProcessHandle.current().children().anyMatch(child -> !others.contains(child)));
                ending.run();
                assertThat(ProcessHandle.current().children()).isSubsetOf(others);
                assertThat(app.notice()).isEmpty();
            }
        }
    }

    @Test
    void aJobBarCutsItsDetailButNotItsName() {
        try (Driver app = Driver.open(home)) {
            app.run(() -> {
                Job job = new Job(app.shell());
                job.start("Measuring", progress -> 0, done -> {});
                Label detail = new Label("a long step ".repeat(20));
                JobBar bar = new JobBar(job).withDetail(detail);
                new Scene(bar, 400, 40).getRoot().applyCss();
                bar.layout();
                Label name = (Label) bar.lookup(".label");
                assertThat(name.getWidth()).isPositive().isGreaterThanOrEqualTo(name.prefWidth(-1));
                assertThat(detail.getWidth()).isLessThan(detail.prefWidth(-1));
            });
        }
    }

    private static void change(Driver app, Consumer<PlanBuilder> edit) {
        app.run(() -> ((CompareScreen) app.shell().screen()).model().edit(edit));
    }

    private Path export(Driver app, String item, String name) {
        app.willChoose(home.resolve(name));
        app.choose("#compare-export", item);
        return home.resolve(name);
    }

    private static void fill(Driver app, String field, String text) {
        app.run(() -> app.lookup(field).queryTextInputControl().setText(text));
    }
}
