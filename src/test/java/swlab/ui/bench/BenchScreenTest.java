package swlab.ui.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import swlab.picture.Picture;
import swlab.playback.Position;
import swlab.ui.Driver;
import swlab.ui.kit.PictureView;
import swlab.ui.player.Workspace;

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
