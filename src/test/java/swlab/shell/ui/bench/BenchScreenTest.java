package swlab.shell.ui.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.geometry.Orientation;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TableView;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import swlab.engine.picture.Picture;
import swlab.engine.playback.Position;
import swlab.feature.bench.BenchResults;
import swlab.feature.bench.Plan;
import swlab.feature.bench.Preset;
import swlab.feature.bench.ReportColumn;
import swlab.feature.bench.Samples;
import swlab.feature.bench.subject.Aggregate;
import swlab.feature.bench.subject.Contender;
import swlab.feature.bench.subject.ValueType;
import swlab.shell.ui.Driver;
import swlab.shell.ui.kit.Job;
import swlab.shell.ui.kit.JobBar;
import swlab.shell.ui.kit.PictureView;
import swlab.shell.ui.player.Workspace;

@Tag("window")
class BenchScreenTest {
    @TempDir
    Path home;

    @Test
    void beforeARunItShowsThePublishedFiguresAndEachPresetsQuestion() {
        try (Driver app = Driver.open(home, 1024, 768)) {
            app.click("#tab-benchmarks");
            assertThat(texts(app)).contains("1.36×", "2.31×", "?");
            assertThat(app.text("#bench-chart")).contains("Press Run");
            app.choose("#bench-preset", "DataFusion: slowest pop");
            assertThat(texts(app)).anyMatch(text -> text.startsWith("49.5×"));
            app.run(() -> app.shell().openBenchmark("deque-worst-case"));
            assertThat(app.text("#bench-preset")).isEqualTo("The deque's worst case");
            assertThat(String.join(" ", texts(app))).contains("one push can drop the whole window");
            app.run(() -> app.shell().openBenchmark("datafusion-scal"));
            assertThat(app.notice()).contains("datafusion-scale");
        }
    }

    @Test
    void aRunFillsTheChartsExportsAndLeadsToTheFlip() throws IOException {
        try (Driver app = Driver.open(home)) {
            app.run(() -> app.shell().openBenchmark("coordinated-omission")).click("#bench-settings");
            app.click("#bench-algorithm-daba-lite");
            fill(app, "#bench-windows", "1000");
            fill(app, "#bench-elements", "5000");
            fill(app, "#bench-repeats", "1");
            // A rate that any machine keeps up with, or the caption would be about the overload.
            fill(app, "#bench-rate", "5000");
            app.click("#bench-apply-run");
            assertThat(String.join(" ", texts(app))).contains("Results checked.");
            assertThat(app.text("#bench-chart")).contains("one pop of 1,000 combines");
            app.click("#bench-view-table");
            assertThat(app.get(() -> app.lookup("#bench-table")
                            .queryTableView()
                            .getItems()
                            .size()))
                    .isEqualTo(2);

            app.click("#bench-view-latency");
            assertThat(export(app, "Results as CSV…", "a.csv"))
                    .content(StandardCharsets.UTF_8)
                    .contains("two-stack,long,1000,5000,");
            assertThat(export(app, "Results as JSON…", "a.json"))
                    .content(StandardCharsets.UTF_8)
                    .contains("\"timeline\"", "\"jvm\"");
            assertThat(export(app, "Chart as SVG…", "a.svg"))
                    .content(StandardCharsets.UTF_8)
                    .contains("flip");
            assertThat(ImageIO.read(export(app, "Chart as PNG…", "a.png").toFile())
                            .getWidth())
                    .isEqualTo(1920);

            app.run(() -> app.shell().settings().language().set(Locale.GERMAN));
            Picture.Spot flip = app.get(() -> chart(app).picture().spots().stream()
                    .filter(spot -> spot.tooltip().endsWith("(Flip)"))
                    .findFirst()
                    .orElseThrow());
            app.clickOn(app.get(() ->
                    chart(app).onScreen(flip.bounds().centerX(), flip.bounds().centerY())));
            app.settle();
            int operation = Integer.parseInt(flip.key().substring(flip.key().lastIndexOf(':') + 1));
            Workspace workspace = app.workspace();
            assertThat(app.get(() -> workspace.player().frame().get().position()))
                    .isEqualTo(Position.after(operation - 1));
            assertThat(operation % 2000).isEqualTo(1001);
        }
    }

    @Test
    void settingsThatCannotRunAreRefusedInTheForm() {
        try (Driver app = Driver.open(home)) {
            app.click("#tab-benchmarks").click("#bench-settings");
            fill(app, "#bench-windows", "10, 2,500");
            assertThat(app.click("#bench-apply").text("#bench-complaint")).contains("one size or several", "2500");
            fill(app, "#bench-windows", "100, 5,000");
            fill(app, "#bench-elements", "lots");
            app.click("#bench-apply");
            assertThat(app.text("#bench-complaint")).startsWith("Elements: ").contains("lots");
            fill(app, "#bench-elements", "2000");
            app.click("#bench-apply-run");
            assertThat(app.text("#bench-complaint")).contains("never slides");
            fill(app, "#bench-elements", "20,000");
            app.choose("#bench-aggregation", "Sum").click("#bench-apply");
            assertThat(app.text("#bench-preset")).endsWith("(changed)");
            assertThat(texts(app)).anyMatch(text -> text.startsWith("Sum over 20,000 elements"));
        }
    }

    @Test
    void cancellingOrClosingLeavesNoProcess() {
        Set<ProcessHandle> others = ProcessHandle.current().children().collect(Collectors.toSet());
        try (Driver app = Driver.open(home)) {
            app.click("#tab-benchmarks");
            for (Runnable ending : List.<Runnable>of(() -> app.click("#cancel"), app::restart)) {
                app.clickOn("#bench-run");
                app.until(() -> ProcessHandle.current().children().anyMatch(child -> !others.contains(child)));
                ending.run();
                assertThat(ProcessHandle.current().children()).isSubsetOf(others);
                assertThat(app.notice()).isEmpty();
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"1024, 768, en", "1024, 768, de", "1280, 720, en", "1280, 720, de"})
    void theTableNeverScrollsSidewaysAndEveryColumnCanBeReached(int width, int height, String language) {
        try (Driver app = Driver.open(home, width, height)) {
            app.run(() -> app.shell().settings().language().set(Locale.forLanguageTag(language)));
            showTable(app);
            Set<String> seen = new HashSet<>();
            for (ColumnGroup group : ColumnGroup.values()) {
                app.click("#bench-columns-" + group.id());
                assertThat(app.get(() -> table(app).lookupAll(".scroll-bar").stream()
                                .anyMatch(node -> node.isVisible()
                                        && ((ScrollBar) node).getOrientation() == Orientation.HORIZONTAL)))
                        .isFalse();
                seen.addAll(headings(app));
            }
            assertThat(seen).hasSize(ReportColumn.values().length);
        }
    }

    @Test
    void aWideWindowShowsEveryColumnAtOnce() {
        try (Driver app = Driver.open(home, 2400, 720)) {
            showTable(app);
            assertThat(headings(app)).hasSize(ReportColumn.values().length);
            assertThat(app.get(() -> app.scene().lookup(".column-groups").isVisible()))
                    .isFalse();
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

    /** With long names of algorithms, and more rows than fit. */
    private static void showTable(Driver app) {
        Plan.Builder plan = Preset.WINDOW_SWEEP.plan().edit();
        plan.setAggregate(Aggregate.SUM, false);
        plan.types = List.of(ValueType.DOUBLE);
        plan.algorithms =
                List.of(Contender.TWO_STACK, Contender.DABA_LITE, Contender.RUNNING_KAHAN, Contender.RUNNING_NEUMAIER);
        plan.windows = List.of(10, 20, 50, 100, 200, 1000);
        plan.elements = Samples.ELEMENTS;
        BenchResults results = Samples.simulated(plan.build());
        app.click("#tab-benchmarks").run(() -> {
            BenchModel model = ((BenchScreen) app.shell().screen()).model();
            model.change(results.plan());
            model.keep(results);
        });
        app.click("#bench-view-table");
    }

    private static TableView<?> table(Driver app) {
        return app.lookup("#bench-table").queryTableView();
    }

    private static List<String> headings(Driver app) {
        return app.get(() -> table(app).getVisibleLeafColumns().stream()
                .map(column -> column.getText())
                .toList());
    }

    private Path export(Driver app, String item, String name) {
        app.willChoose(home.resolve(name));
        app.choose("#bench-export", item);
        return home.resolve(name);
    }

    private static void fill(Driver app, String field, String text) {
        app.run(() -> app.lookup(field).queryTextInputControl().setText(text));
    }

    private static PictureView chart(Driver app) {
        return app.lookup("#bench-chart").queryAs(PictureView.class);
    }

    private static List<String> texts(Driver app) {
        return app.get(() ->
                chart(app).picture().texts().stream().map(text -> text.text()).toList());
    }
}
