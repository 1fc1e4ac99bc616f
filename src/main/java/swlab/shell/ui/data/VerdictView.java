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
import swlab.feature.data.Rolling;
import swlab.feature.data.check.CheckResult;
import swlab.feature.data.check.OutputComparison;
import swlab.feature.data.check.OutputDiagnosis;
import swlab.feature.data.check.Report;
import swlab.feature.data.check.Reproducer;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;

/** What the check found, in the order one asks: is it wrong, where, why, how to see it, and what to use instead. */
final class VerdictView extends VBox {
    private static final Messages TEXT = Messages.of(VerdictView.class);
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
                (comparison.isRight() ? "✓ " : "× ") + report.headline(),
                "heading",
                comparison.isRight() ? "good" : "bad");
        text(report.firstWrong());
        if (comparison.wrongCount() > 0) {
            Button next = Controls.button("data-next-wrong", TEXT.get("nextWrong"), model::selectNextWrong);
            next.setDisable(comparison.wrongCount() == 1);
            buttons(
                    Controls.button(
                            "data-show-first", TEXT.get("showFirst"), () -> chart.closeIn(comparison.nextWrong(0))),
                    next);
        }
        diagnosis(verdict.diagnosis(), report);
        Reproducer reproducer = verdict.reproducer();
        Rolling other = verdict.lookalike();
        if (other != null) {
            String label = TEXT.get(
                    "useLookalike", other.aggregation().title(), other.window().text());
            buttons(Controls.primary(
                    "data-lookalike", label, () -> model.change(request -> request.withRolling(other))));
            return;
        }
        if (reproducer != null) {
            reproducer(reproducer, report);
        }
        text(TEXT.get("advice"), "strong", "data-heading");
        text(verdict.advice().reason());
        text(verdict.advice().evidence(), "muted");
        text(report.reading(), "muted");
        buttons(copy(
                "data-copy-report",
                "copyReport",
                () -> report.text(model.request.get().name())));
    }

    private void diagnosis(@Nullable OutputDiagnosis diagnosis, Report report) {
        text(diagnosis == null ? "" : diagnosis.mistake().title(), "strong", "data-heading");
        text(report.mistake());
        text(report.culprit());
        if (diagnosis != null && diagnosis.culprit() >= 0) {
            buttons(Controls.button(
                    "data-show-culprit",
                    TEXT.get("showRow", Messages.count(diagnosis.culprit() + 1L)),
                    () -> chart.closeIn(diagnosis.culprit())));
        }
    }

    private void reproducer(Reproducer reproducer, Report report) {
        String script = ScenarioWriter.write(reproducer.scenario());
        text(TEXT.get("reproducer"), "strong", "data-heading");
        text(report.reproducer());
        buttons(
                Controls.primary(
                        "data-open-reproducer",
                        TEXT.get("openReproducer"),
                        () -> app.openInPlayground(reproducer.scenario(), Position.after(reproducer.operations()))),
                copy("data-copy-reproducer", "copy", () -> script));
        List<String> lines = script.lines().toList();
        text(
                String.join("\n", lines.subList(0, Math.min(MOST_LINES, lines.size())))
                        + (lines.size() > MOST_LINES ? "\n…" : ""),
                "data-code",
                "data-script");
    }

    private Button copy(String id, String key, Supplier<String> text) {
        return Controls.button(id, TEXT.get(key), () -> {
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
