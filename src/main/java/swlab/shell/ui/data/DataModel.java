package swlab.shell.ui.data;

import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Cancellation;
import swlab.engine.text.Messages;
import swlab.feature.csv.ChosenColumns;
import swlab.feature.csv.Column;
import swlab.feature.csv.CsvSource;
import swlab.feature.csv.Setting;
import swlab.feature.data.Dataset;
import swlab.feature.data.Reading;
import swlab.feature.data.RollingProgress;
import swlab.feature.data.check.CheckResult;
import swlab.feature.data.check.CheckedFile;
import swlab.feature.data.check.Output;
import swlab.feature.data.check.OutputComparison;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Job;

/** The state of the screen. A request is read, rolled and checked in turn, and only the stages that it changes are redone. */
final class DataModel {
    private static final Messages TEXT = Messages.of(DataModel.class);

    /** Most work is over within this time, and so never shows a progress bar. */
    static final int QUICK_MILLIS = 60;

    /** What is shown for a request. Without rolled rows there is a complaint, or else the reading has a question. */
    record Outcome(
            Request request,
            Reading reading,
            @Nullable RolledData rolled,
            @Nullable BadInput complaint) {}

    final ObjectProperty<Request> request;
    final ObjectProperty<@Nullable Outcome> outcome = new SimpleObjectProperty<>();
    final ObjectProperty<@Nullable CheckResult> verdict = new SimpleObjectProperty<>();

    /** Why the user's output could not be checked; empty if it could. */
    final StringProperty checkProblem = new SimpleStringProperty("");

    /** The selected row, counted from 0. It is -1 if none is selected. */
    final IntegerProperty selected = new SimpleIntegerProperty(-1);

    /** Whether reading stopped at a question or a fault. */
    final BooleanProperty stopped = new SimpleBooleanProperty();

    /** Whether the work for the latest request was cancelled, so that what is on show does not answer it. */
    final BooleanProperty stale = new SimpleBooleanProperty();

    /** False for a plain list, which has no columns to choose from. */
    final BooleanProperty hasColumns = new SimpleBooleanProperty(true);

    final Job job;

    private final App app;

    DataModel(App app, Request first) {
        job = new Job(app);
        request = new SimpleObjectProperty<>(first);
        this.app = app;
        // A job that ends normally delivers its result straight afterwards, which clears this again.
        job.running().addListener((unused, was, running) -> stale.set(!running));
    }

    /** Stops work that runs on a job's thread once that job is cancelled. */
    static RollingProgress progress(DoubleConsumer report) {
        return share -> {
            Cancellation.check();
            report.accept(share);
        };
    }

    @Nullable
    RolledData rolled() {
        Outcome shown = outcome.get();
        return shown == null ? null : shown.rolled();
    }

    @Nullable
    OutputComparison comparison() {
        CheckResult found = verdict.get();
        return found == null ? null : found.comparison();
    }

    boolean isWrong(int row) {
        OutputComparison comparison = comparison();
        RolledData rolled = rolled();
        return comparison != null
                ? comparison.isWrong(row)
                : rolled != null && rolled.faults().get(row);
    }

    /** Selects the next wrong row. After the last it goes round to the first. */
    void selectNextWrong() {
        OutputComparison comparison = comparison();
        RolledData rolled = rolled();
        if (rolled != null) {
            IntUnaryOperator next = comparison != null ? comparison::nextWrong : rolled.faults()::nextSetBit;
            int row = next.applyAsInt(selected.get() + 1);
            selected.set(row >= 0 ? row : next.applyAsInt(0));
        }
    }

    /** Returns the column that a setting such as VALUE or TIME names, whether it was chosen or guessed. */
    @Nullable
    Column column(Setting setting) {
        Outcome shown = outcome.get();
        if (shown == null) {
            return null;
        }
        String answer = shown.request()
                .options()
                .answers()
                .getOrDefault(setting, shown.reading().findings().guesses().getOrDefault(setting, ""));
        return shown.reading().columns().stream()
                .filter(column -> column.answer().equals(answer))
                .findFirst()
                .orElse(null);
    }

    /** Uses a column for a setting. A column can have only one use, so it loses any other. */
    void choose(Setting setting, Column column) {
        change(asked -> {
            Request freed = asked;
            for (Setting part : List.of(Setting.VALUE, Setting.TIME, Setting.BY, Setting.CHECK)) {
                freed = column.answer().equals(asked.options().get(part)) ? freed.with(part, null) : freed;
            }
            return freed.with(setting, column.answer());
        });
    }

    void reload() {
        Path file = request.get().source().file();
        if (file != null) {
            app.attempt(() -> change(asked -> asked.withSource(CsvSource.of(file))));
        }
    }

    void change(UnaryOperator<Request> change) {
        Request wanted = change.apply(request.get());
        Outcome before = outcome.get();
        job.start(TEXT.get("reading", wanted.name()), report -> compute(wanted, before, progress(report)), this::show);
        request.set(wanted);
        job.awaitBriefly(QUICK_MILLIS);
    }

    private static Outcome compute(Request wanted, @Nullable Outcome before, RollingProgress progress) {
        if (before != null && wanted.rollsLike(before.request())) {
            return new Outcome(wanted, before.reading(), before.rolled(), before.complaint());
        }
        Reading reading = before != null && wanted.readsLike(before.request())
                ? before.reading()
                : Reading.of(wanted.source(), wanted.options(), wanted.rolling(), progress);
        Dataset data = reading.data();
        ChosenColumns selection = reading.selection();
        if (data == null || selection == null) {
            return new Outcome(wanted, reading, null, reading.complaint());
        }
        try {
            return new Outcome(wanted, reading, RolledData.of(wanted, selection, data, progress), null);
        } catch (BadInput complaint) {
            return new Outcome(wanted, reading, null, complaint);
        }
    }

    private void show(Outcome next) {
        RolledData old = rolled();
        RolledData rolled = next.rolled();
        if (old == null
                || rolled == null
                || !old.request().source().equals(next.request().source())
                || old.data().size() != rolled.data().size()) {
            selected.set(-1);
        }
        verdict.set(null);
        checkProblem.set("");
        outcome.set(next);
        hasColumns.set(next.reading().columns().size() > 1
                || !next.request().options().answers().isEmpty());
        stopped.set(rolled == null);
        stale.set(false);
        if (rolled != null && next.request().checks()) {
            job.start(TEXT.get("checking"), report -> check(next, rolled.data()), this::show, this::refuse);
            job.awaitBriefly(QUICK_MILLIS);
        }
    }

    private static CheckResult check(Outcome shown, Dataset data) {
        Request asked = shown.request();
        Output output = asked.list().isBlank()
                ? Output.ofColumn(data, shown.reading().precision(), asked.tolerance())
                : Output.ofList(asked.list(), asked.tolerance());
        return CheckResult.of(
                data,
                asked.rolling(),
                output,
                new CheckedFile(asked.source(), asked.options(), shown.reading().columns()));
    }

    private void refuse(BadInput problem) {
        stale.set(false);
        checkProblem.set(problem.reason());
    }

    private void show(CheckResult found) {
        stale.set(false);
        verdict.set(found);
        selected.set(found.comparison().nextWrong(0));
    }
}
