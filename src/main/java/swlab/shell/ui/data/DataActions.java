package swlab.shell.ui.data;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import swlab.engine.playback.Position;
import swlab.engine.text.Messages;
import swlab.feature.csv.CsvSource;
import swlab.feature.csv.ReadingQuestion;
import swlab.feature.csv.Rows;
import swlab.feature.csv.Table;
import swlab.feature.data.Rolling;
import swlab.feature.data.RollingCsv;
import swlab.feature.data.RollingProgress;
import swlab.feature.data.RowsScenario;
import swlab.feature.data.check.CheckResult;
import swlab.feature.data.check.Reproducer;
import swlab.feature.files.CsvFile;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Job;

/** The ways in and out of the screen: files, the clipboard, samples, export, and the jump to the playground. */
final class DataActions {
    private static final Messages TEXT = Messages.of(DataActions.class);

    /** This job is separate from the model's, so that changing a setting does not cancel an export. */
    final Job job;

    private final App app;
    private final DataModel model;
    private final KeptPaste kept;

    DataActions(App app, DataModel model, KeptPaste kept) {
        this.kept = kept;
        this.app = app;
        this.model = model;
        job = new Job(app);
    }

    List<MenuItem> menu() {
        List<MenuItem> items = new ArrayList<>();
        Request current = model.request.get();
        if (current.source().file() != null) {
            items.add(Controls.item(TEXT.get("reload"), model::reload));
        }
        if (current.isPasted()) {
            items.add(Controls.item(TEXT.get("pasted.edit"), () -> PasteSheet.edit(app, current, this::replace)));
        } else if (kept.exists()) {
            items.add(Controls.item(
                    TEXT.get("pasted.last"), () -> app.attempt(() -> kept.read().ifPresent(this::replace))));
        }
        if (!items.isEmpty()) {
            items.add(new SeparatorMenuItem());
        }
        Stream.of(Sample.values())
                .forEach(sample -> items.add(Controls.item(
                        sample.title(),
                        () -> job.start(TEXT.get("generating"), unused -> sample.request(), this::replace))));
        return items;
    }

    void chooseFile() {
        app.files()
                .open(TEXT.get("csvFiles"), "*.csv", "*.tsv", "*.tab", "*.txt", "*.dat", "*.log")
                .ifPresent(file -> app.attempt(() -> open(file)));
    }

    void open(Path file) {
        replace(Request.of(CsvSource.of(file), carriedOver(true)));
    }

    void type() {
        PasteSheet.show(app, carriedOver(false), this::replace);
    }

    void paste(String text) {
        if (text.isBlank()) {
            type();
            return;
        }
        PastedText pasted = PastedText.of(text);
        Rolling usual = carriedOver(false);
        app.attempt(() -> replace(PasteSheet.request(
                pasted,
                pasted.window().isEmpty()
                        ? usual
                        : Rolling.of(usual.aggregation().id(), pasted.window()))));
    }

    void export() {
        RolledData rolled = model.rolled();
        if (rolled == null) {
            return;
        }
        Request request = rolled.request();
        String stem = request.source().file() == null ? "" : request.name().replaceFirst("\\.[^.]*$", "") + "-";
        app.files()
                .save(TEXT.get("csvFiles"), stem + "rolling.csv")
                .ifPresent(target -> job.start(
                        TEXT.get("exporting"),
                        report -> write(request, target, DataModel.progress(report)),
                        written -> app.tell(TEXT.get("exported", written))));
    }

    void watch(int row) {
        RolledData rolled = model.rolled();
        if (rolled == null || row < 0) {
            return;
        }
        model.selected.set(row);
        List<String> lanes = lanes(rolled.request());
        job.start(
                TEXT.get("replaying"),
                unused -> RowsScenario.of(rolled.data(), rolled.rolling(), row, lanes),
                replay -> {
                    app.openInPlayground(
                            replay.scenario()
                                    .withTitle(TEXT.get(
                                            "replay.title",
                                            rolled.request().name(),
                                            Messages.count(rolled.data().fileRow(row) + 1L))),
                            Position.after(replay.operation()));
                    if (!replay.caveat().isEmpty()) {
                        app.tell(replay.caveat());
                    }
                });
        job.awaitBriefly(DataModel.QUICK_MILLIS);
    }

    static Path write(Request request, Path target, RollingProgress progress) {
        request.source().refuseAsTarget(target);
        try (Table table = Table.open(request.source(), request.options())) {
            Rows rows = request.rolling().rows(table);
            RollingCsv csv = new RollingCsv(table, rows, request.rolling(), request.rollers(rows.isExact()));
            CsvFile.write(target, out -> csv.write(out, progress));
            return target;
        } catch (ReadingQuestion changedSinceRead) {
            throw changedSinceRead.asComplaint(request.source().name());
        }
    }

    /** Returns the lanes to watch: the chosen algorithm, or else the one with the user's mistake beside a right one. */
    private List<String> lanes(Request request) {
        CheckResult verdict = model.verdict.get();
        Reproducer reproducer = verdict == null ? null : verdict.reproducer();
        if (!request.algorithm().isEmpty()) {
            return List.of(request.algorithm());
        }
        return reproducer != null
                ? reproducer.scenario().algorithms()
                : List.of(request.rolling().is("min", "max") ? "deque" : "two-stack");
    }

    /** A file keeps the aggregation and window of the user's last file, and a paste those of their last paste. */
    private Rolling carriedOver(boolean file) {
        Request current = model.request.get();
        if (!Sample.made(current) && file == (current.source().file() != null)) {
            return current.rolling();
        }
        return file ? Rolling.of("mean", "10") : Rolling.of("max", "3");
    }

    /** Pasted data exists nowhere else, so replacing it can be undone. */
    private void replace(Request next) {
        Request old = model.request.get();
        model.change(unused -> next);
        if (!Sample.made(old) && (old.source().file() == null || !old.list().isBlank())) {
            app.tell(
                    TEXT.get("replaced", old.name()),
                    new App.Offer(TEXT.get("undo"), () -> model.change(unused -> old)));
        }
    }
}
