package swlab.shell.ui.compare;

import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import swlab.engine.picture.Palette;
import swlab.engine.text.Messages;
import swlab.feature.bench.BenchResults;
import swlab.feature.bench.chart.Figure;
import swlab.feature.bench.chart.ResultFiles;
import swlab.feature.bench.chart.View;
import swlab.feature.bench.report.RepeatCommand;
import swlab.feature.bench.report.Reports;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Job;

/** The Export menu: the whole comparison as text or data, and what is on the screen as a picture. */
record CompareExports(App app, CompareModel model) {
    private static final Messages TEXT = Messages.of(CompareExports.class);

    MenuButton menu() {
        return Controls.menu("compare-export", TEXT.get("export"), this::items);
    }

    private List<MenuItem> items() {
        Figure chart = model.figure();
        Figure table = chart.with(View.TABLE);
        BenchResults results = chart.results();
        List<MenuItem> items = List.of(
                copy("markdown", () -> Reports.markdown(results)),
                copy("text", () -> Reports.text(results)),
                copy("command", () -> RepeatCommand.of(results)),
                new SeparatorMenuItem(),
                save("results", "md", table),
                save("results", "csv", table),
                save("results", "json", table),
                new SeparatorMenuItem(),
                save("table", "png", table),
                save("table", "svg", table),
                save("chart", "png", chart),
                save("chart", "svg", chart));
        if (results.rows().isEmpty()) {
            items.forEach(item -> item.setDisable(true));
        }
        return items;
    }

    private MenuItem copy(String what, Supplier<String> text) {
        return Controls.item(TEXT.get("copy." + what), () -> {
            Controls.copy(text.get());
            app.tell(TEXT.get("copied"));
        });
    }

    private MenuItem save(String what, String ending, Figure figure) {
        String kind = ending.equals("md") ? "Markdown" : ending.toUpperCase(Locale.ROOT);
        String name = "compare" + (what.equals("chart") ? "-" + figure.view().id() : "") + "." + ending;
        Palette palette = app.settings().palette().get();
        MenuItem item = Controls.item(
                TEXT.get("export." + what, kind),
                () -> app.files()
                        .save(kind, name)
                        .ifPresent(file -> new Job(app)
                                .start(
                                        TEXT.get("export"),
                                        progress -> {
                                            ResultFiles.write(file, ending, figure, palette, 1.5, true);
                                            return file;
                                        },
                                        written -> app.tell(TEXT.get("saved", written.getFileName())))));
        item.setDisable(!figure.hasContent());
        return item;
    }
}
