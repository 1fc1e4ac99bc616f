package swlab.shell.ui.compare;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.bench.BenchInput;
import swlab.feature.bench.BenchResults;
import swlab.feature.bench.Benchmark;
import swlab.feature.bench.KeptComparisons;
import swlab.feature.bench.Limits;
import swlab.feature.bench.OwnCode;
import swlab.feature.bench.Plan;
import swlab.feature.bench.PlanBuilder;
import swlab.feature.bench.Preset;
import swlab.feature.bench.Row;
import swlab.feature.bench.Workload;
import swlab.feature.bench.chart.Figure;
import swlab.feature.bench.chart.View;
import swlab.feature.data.Reading;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Job;

/** What the screen shows. A change of the plan counts it at once; timing waits to be asked for. */
final class CompareModel {
    private static final Messages TEXT = Messages.of(CompareModel.class);
    private static final String FOLDER = "compare/";

    private final App app;
    private final KeptComparisons kept;
    private final Job job;
    private final StringProperty step = new SimpleStringProperty("");
    private BenchResults results;
    private View view;
    private @Nullable Workload workload;
    private @Nullable Reading reading;
    private @Nullable BadInput complaint;
    private @Nullable Ticket current;
    private Runnable onChange = () -> {};

    /** One run. Whatever it reports after another has taken its place is ignored. */
    private static final class Ticket {
        private @Nullable Benchmark benchmark;
        private boolean cancelled;

        synchronized Benchmark hold(Benchmark started) {
            benchmark = started;
            if (cancelled) {
                started.cancel();
            }
            return started;
        }

        /** An interrupt does not wake a thread that reads from a pipe; ending the child does. */
        synchronized void cancel() {
            cancelled = true;
            if (benchmark != null) {
                benchmark.cancel();
            }
        }
    }

    CompareModel(App app) {
        this.app = app;
        this.job = new Job(app);
        this.kept = new KeptComparisons(
                app.storage().file(FOLDER), (name, text) -> app.storage().keep(FOLDER + name, text));
        app.attempt(kept::open);
        this.results = BenchResults.before(kept.shown());
        this.view = View.first(plan().preset());
        job.running().addListener((property, was, running) -> {
            if (!running && current != null) {
                current.cancel();
                current = null;
            }
        });
    }

    void onChange(Runnable listener) {
        onChange = listener;
    }

    Job job() {
        return job;
    }

    /** What the run is doing now. */
    ReadOnlyStringProperty step() {
        return step;
    }

    Plan plan() {
        return results.plan();
    }

    BenchResults results() {
        return results;
    }

    /** The data file as it was read, or the question at which reading stopped; null for other inputs. */
    @Nullable
    Reading reading() {
        return reading;
    }

    /** Why there is no table; null if there is one. */
    @Nullable
    BadInput complaint() {
        return complaint;
    }

    /** The user's own plans that have stored times, oldest first. */
    List<Plan> timedPlans() {
        return kept.timed().stream()
                .filter(plan -> !plan.equals(plan.preset().plan()))
                .toList();
    }

    /** The chosen chart. One that has nothing to say gives way to the chart of the run. */
    Figure figure() {
        List<Workload> all = plan().workloads();
        Workload shown = workload != null && all.contains(workload)
                ? workload
                : all.get(plan().windows().size() - 1);
        return new Figure(results, view.suits(results) ? view : View.WORK, shown);
    }

    void choose(Preset preset) {
        workload = null;
        view = View.first(preset);
        change(preset.plan());
    }

    /** Refuses a plan that could not be run, and keeps the old one. */
    void change(Plan changed) {
        Limits.check(changed);
        results = BenchResults.before(changed);
        reading = null;
        kept.show(changed);
        start(false);
    }

    /** As {@link #change}, with the complaint as a notice. */
    void edit(Consumer<PlanBuilder> edit) {
        app.attempt(() -> {
            PlanBuilder plan = plan().edit();
            edit.accept(plan);
            change(plan.build());
        });
    }

    /** Counts again, from the files as they are now. */
    void reload() {
        edit(CompareModel::reread);
    }

    /** Counts again if a file has changed, so that the table is never about an older version of it. */
    void followFiles() {
        app.attempt(() -> {
            PlanBuilder now = plan().edit();
            reread(now);
            if (!now.build().equals(plan())) {
                change(now.build());
            }
        });
    }

    void time() {
        followFiles();
        start(true);
    }

    /** What is known of a file that has gone stays as it is. */
    private static void reread(PlanBuilder plan) {
        plan.own = plan.own.stream()
                .map(code -> Files.exists(Path.of(code.file())) ? OwnCode.read(Path.of(code.file())) : code)
                .toList();
        plan.inputs = plan.inputs.stream()
                .map(input -> input.is(BenchInput.DATA) && Files.exists(Path.of(input.content()))
                        ? input.with(input.options())
                        : input)
                .toList();
    }

    void show(View chosen) {
        view = chosen;
        onChange.run();
    }

    void focus(Workload chosen) {
        workload = chosen;
        onChange.run();
    }

    /** Counts the plan, unless it has stored times; or times it. */
    void start(boolean timed) {
        job.cancel();
        Plan plan = plan();
        Ticket ticket = new Ticket();
        complaint = null;
        step.set("");
        job.start(
                TEXT.get(timed ? "timing" : "counting"),
                share -> run(plan, timed, ticket, share),
                done -> finish(done, timed),
                refused -> {
                    if (results.isComplete()) {
                        app.complain(refused);
                    } else {
                        complaint = refused;
                        onChange.run();
                    }
                });
        current = ticket;
        onChange.run();
    }

    private BenchResults run(Plan plan, boolean timed, Ticket ticket, DoubleConsumer share) {
        BenchResults stored = timed ? null : kept.find(plan);
        if (stored != null) {
            report(ticket, () -> results = stored);
        }
        Reading read = plan.readData();
        report(ticket, () -> reading = read);
        int[] rowsSeen = {0};
        return stored != null
                ? stored
                : ticket.hold(new Benchmark(plan, read)).run(timed, (progress, soFar) -> {
                    share.accept(progress.fraction());
                    Platform.runLater(() -> step.set(progress.describe()));
                    // Painting competes with the child for the processor, so only a new row is worth it.
                    if (soFar.rows().size() != rowsSeen[0]) {
                        rowsSeen[0] = soFar.rows().size();
                        report(ticket, () -> results = merged(soFar));
                    }
                });
    }

    private void report(Ticket ticket, Runnable change) {
        Platform.runLater(() -> {
            if (ticket.equals(current)) {
                change.run();
                onChange.run();
            }
        });
    }

    /** New rows replace the old ones as they come, so that a cancelled run leaves the table whole. */
    private BenchResults merged(BenchResults soFar) {
        BenchResults all = new BenchResults(soFar.plan(), soFar.machine(), results.rows());
        for (Row row : soFar.rows()) {
            all = results.rows().contains(row) ? all : all.with(row);
        }
        return all;
    }

    private void finish(BenchResults done, boolean timed) {
        results = done;
        if (timed && done.isComplete()) {
            kept.keep(done);
        }
        onChange.run();
    }
}
