package swlab.shell.ui.data;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import swlab.engine.playback.Position;
import swlab.engine.scenario.ScenarioWriter;
import swlab.engine.text.Messages;
import swlab.feature.data.check.Cause;
import swlab.feature.data.check.CheckResult;
import swlab.feature.data.check.OtherSettings;
import swlab.feature.data.check.OutputComparison;
import swlab.feature.data.check.OutputDiagnosis;
import swlab.feature.data.check.Report;
import swlab.feature.data.check.Reproducer;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;

/** What the check found, in the order one asks: is it wrong, where, why, how to see it, and what to use instead. */
final class VerdictView extends VBox {
    private static final Messages TEXT = Messages.of(VerdictView.class);
    private static final Messages REPORT = Messages.of(Report.class);
    private static final int MOST_LINES = 12;

    private final App app;
    private final DataModel model;
    private final ChartView chart;

    VerdictView(App app, DataModel model, ChartView chart) {
        this.app = app;
        this.model = model;
        this.chart = chart;
        setId("data-verdict");
        getStyleClass().add("column");
        model.outcome.addListener((unused, old, next) -> update());
        model.verdict.addListener((unused, old, next) -> update());
        model.checkProblem.addListener((unused, old, next) -> update());
    }

    private void update() {
        getChildren().clear();
        CheckResult verdict = model.verdict.get();
        if (verdict == null) {
            text(model.checkProblem.get(), "bad");
            text(model.request.get().checks() ? "" : TEXT.get("check.about"), "muted");
            return;
        }
        Report report = new Report(verdict);
        OutputComparison comparison = verdict.comparison();
        text(
                (comparison.isRight() ? "✓ " : report.isConvention() ? "≠ " : "× ") + report.headline(),
                "heading",
                comparison.isRight() ? "good" : report.isConvention() ? "data-warning" : "bad");
        text(report.firstWrong());
        if (comparison.wrongCount() > 0) {
            Button next = Controls.button("data-next-wrong", TEXT.get("nextWrong"), model::selectNextWrong);
            next.setDisable(comparison.wrongCount() == 1);
            buttons(
                    Controls.button(
                            "data-show-first", TEXT.get("showFirst"), () -> chart.closeIn(comparison.nextWrong(0))),
                    next);
        }
        text(report.digits());
        text(report.strength());
        diagnosis(verdict.diagnosis(), report);
        // If there are several possible causes, the tests that tell them apart come before the reproducer.
        boolean several = report.causes().size() > 1;
        if (several) {
            report.nextTests().forEach(this::nextTest);
        }
        Reproducer reproducer = verdict.reproducer();
        if (reproducer != null) {
            reproducer(reproducer, report);
        } else {
            text(report.reproducer());
        }
        if (!several) {
            report.nextTests().forEach(this::nextTest);
        }
        if (report.advises()) {
            text(TEXT.get("advice"), "strong", "data-heading");
            text(verdict.advice().reason());
            text(verdict.advice().evidence(), "muted");
        }
        text(report.reading(), "muted");
        buttons(copy(
                "data-copy-report",
                TEXT.get("copyReport"),
                () -> report.text(model.request.get().name())));
    }

    private void diagnosis(@Nullable OutputDiagnosis diagnosis, Report report) {
        text(report.fit(), "data-heading");
        for (Cause cause : report.causes()) {
            text(cause.title(), "strong");
            text(cause.explanation());
            OtherSettings other = cause.settings();
            if (other != null) {
                buttons(Controls.primary(
                        "data-lookalike",
                        REPORT.get("useSettings"),
                        () -> model.change(
                                request -> request.withOptions(other.options()).withRolling(other.rolling()))));
            }
        }
        text(report.culprit());
        if (diagnosis != null && diagnosis.culprit() >= 0) {
            int culpritInFile = report.verdict().data().fileRow(diagnosis.culprit());
            buttons(Controls.button(
                    "data-show-culprit",
                    TEXT.get("showRow", Messages.count(culpritInFile + 1L)),
                    () -> chart.closeIn(diagnosis.culprit())));
        }
    }

    private void nextTest(Report.NextTest test) {
        text(test.request(), "data-heading");
        VBox table = Controls.styled(new VBox(), "data-script");
        for (Report.Lookup line : test.table()) {
            table.getChildren()
                    .addAll(
                            Controls.text(line.results(), "data-code"),
                            Controls.text(line.meaning(), "muted", "small"));
        }
        getChildren().add(table);
        buttons(copy("data-copy-test", REPORT.get("copyInput"), test::values));
    }

    private void reproducer(Reproducer reproducer, Report report) {
        String script = ScenarioWriter.write(reproducer.scenario());
        text(TEXT.get("reproducer"), "strong", "data-heading");

        buttons(
                Controls.primary(
                        "data-open-reproducer",
                        TEXT.get("openReproducer"),
                        () -> app.openInPlayground(reproducer.scenario(), Position.after(reproducer.operations()))),
                copy("data-copy-reproducer", TEXT.get("copy"), () -> script));
        text(report.reproducer());
        List<String> lines = script.lines().toList();
        text(
                String.join("\n", lines.subList(0, Math.min(MOST_LINES, lines.size())))
                        + (lines.size() > MOST_LINES ? "\n…" : ""),
                "data-code",
                "data-script");
    }

    private Button copy(String id, String label, Supplier<String> text) {
        return Controls.button(id, label, () -> {
            Controls.copy(text.get());
            app.tell(TEXT.get("copied"));
        });
    }

    private void text(String text, String... styles) {
        if (!text.isEmpty()) {
            getChildren().add(Controls.text(text, styles));
        }
    }

    private void buttons(Button... buttons) {
        Stream.of(buttons).forEach(button -> button.getStyleClass().add("small"));
        getChildren().add(Controls.flow(buttons));
    }
}
