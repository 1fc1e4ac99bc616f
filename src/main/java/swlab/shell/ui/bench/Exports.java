package swlab.shell.ui.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import swlab.engine.picture.Palette;
import swlab.engine.text.Messages;
import swlab.feature.bench.BenchResults;
import swlab.feature.bench.Reports;
import swlab.feature.bench.chart.Figure;
import swlab.feature.export.Png;
import swlab.feature.export.Svg;
import swlab.feature.files.AtomicFile;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Job;

/** The Export menu: the whole run as data, the chart on screen as a picture. */
record Exports(App app, BenchModel model) {
    private static final Messages TEXT = Messages.of(Exports.class);
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;

    MenuButton menu() {
        return Controls.menu("bench-export", TEXT.get("export"), this::items);
    }

    private List<MenuItem> items() {
        Figure figure = model.figure();
        BenchResults results = figure.results();
        Palette palette = app.settings().palette().get();
        String data = results.plan().preset().id();
        String chart = data + "-" + figure.view().id();
        boolean measured = !results.rows().isEmpty();
        boolean drawn = figure.hasContent() && !model.showsTable();
        MenuItem copy = Controls.item(TEXT.get("export.copy"), () -> {
            Controls.copy(Reports.text(results));
            app.tell(TEXT.get("copied"));
        });
        copy.setDisable(!measured);
        return List.of(
                item("csv", data, measured, file -> AtomicFile.write(file, Reports.csv(results))),
                item("json", data, measured, file -> AtomicFile.write(file, Reports.json(results, true))),
                copy,
                new SeparatorMenuItem(),
                item(
                        "png",
                        chart,
                        drawn,
                        file -> AtomicFile.write(
                                file, out -> Png.write(figure.draw(WIDTH, HEIGHT, 1), palette, 1.5, out))),
                item(
                        "svg",
                        chart,
                        drawn,
                        file -> AtomicFile.write(
                                file, Svg.of(figure.draw(WIDTH, HEIGHT, 1), palette, figure.describe()))));
    }

    private MenuItem item(String ending, String name, boolean possible, Consumer<Path> writer) {
        MenuItem item = Controls.item(
                TEXT.get("export." + ending),
                () -> app.files()
                        .save(ending.toUpperCase(Locale.ROOT), name + "." + ending)
                        .ifPresent(file -> write(file, writer)));
        item.setDisable(!possible);
        return item;
    }

    private void write(Path file, Consumer<Path> writer) {
        new Job(app)
                .start(
                        TEXT.get("export"),
                        progress -> {
                            writer.accept(file);
                            return file;
                        },
                        written -> app.tell(TEXT.get("saved", written.getFileName())));
    }
}
