package swlab.shell.ui.compare;

import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import swlab.engine.picture.Point;
import swlab.engine.playback.Position;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.bench.OperationScenario;
import swlab.feature.bench.Plan;
import swlab.feature.bench.Preset;
import swlab.feature.bench.chart.Figure;
import swlab.feature.bench.chart.View;
import swlab.feature.csv.ReadingQuestion;
import swlab.feature.data.Reading;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Job;
import swlab.shell.ui.kit.JobBar;
import swlab.shell.ui.kit.PictureView;
import swlab.shell.ui.kit.Screen;
import swlab.shell.ui.kit.Shortcut;

/** Compare: choose a workload, and read which algorithm suits it. */
public final class CompareScreen implements Screen {
    private static final Messages TEXT = Messages.of(CompareScreen.class);

    private static final PseudoClass TALL = PseudoClass.getPseudoClass("tall");

    private final App app;
    private final CompareModel model;
    private final Job replay;
    private final WorkloadBar workloadBar;
    private final ChartBar chartBar;
    private final PictureView table;
    private final PictureView chart;
    private final VBox problem = Controls.styled(Controls.column(), "compare-problem");
    private final VBox answer;
    private final MenuButton export;
    private final VBox view;

    public CompareScreen(App app) {
        this.app = app;
        model = new CompareModel(app);
        replay = new Job(app);
        workloadBar = new WorkloadBar(app, model);
        chartBar = new ChartBar(model, this::watch);
        export = new CompareExports(app, model).menu();
        table = picture("compare-table", () -> model.figure().with(View.TABLE));
        table.widthProperty().addListener((property, old, now) -> Platform.runLater(this::fitTable));
        chart = Controls.growing(Controls.styled(picture("compare-chart", model::figure), "compare-chart"));
        chart.setLeastSize(640, 230);
        problem.setId("compare-problem");
        answer = Controls.growing(new VBox(table, chartBar.view(), chart));
        // With many contenders or large text the chart keeps its height, and the page scrolls.
        ScrollPane page = Controls.growing(Controls.scrolling(new VBox(workloadBar.view(), problem, answer)));
        page.setFitToHeight(true);
        Label step = Controls.styled(new Label(), "muted", "step");
        step.textProperty().bind(model.step());
        view = new VBox(page, new JobBar(model.job()).withDetail(step));
        Controls.addStyles(view, CompareScreen.class, "compare.css");
        model.onChange(this::update);
        Controls.whileShown(view, this::update, app.settings().textScale());
        model.start(false);
    }

    /** Throws {@link BadInput} for an id that is no preset's. */
    public void choosePreset(String id) {
        model.choose(Preset.parse(id));
    }

    @Override
    public Region view() {
        return view;
    }

    @Override
    public List<Node> actions() {
        return List.of(export);
    }

    @Override
    public List<Shortcut> shortcuts() {
        return List.of(
                Shortcut.of(TEXT.get("time"), model::time, "Shortcut+Enter"),
                Shortcut.of(TEXT.get("key.cancel"), model.job()::cancel, "Shortcut+Period"),
                Shortcut.of(TEXT.get("input.file"), workloadBar::chooseFile, "Shortcut+O"),
                Shortcut.of(TEXT.get("reload"), model::reload, "Shortcut+R"));
    }

    @Override
    public void shown() {
        model.followFiles();
    }

    @Override
    public void close() {
        model.job().cancel();
        replay.cancel();
    }

    CompareModel model() {
        return model;
    }

    private PictureView picture(String id, Supplier<Figure> figure) {
        PictureView picture = new PictureView(app.settings());
        picture.setId(id);
        picture.setDrawing((width, height) ->
                figure.get().draw(width, height, app.settings().textScale().get()));
        picture.onSpotClicked(spot -> figure.get().target(spot.key()).ifPresent(this::watch));
        picture.setOnMouseMoved(event -> {
            Point at = picture.pointOf(event);
            boolean opens = picture.picture()
                    .spotAt(at.x(), at.y())
                    .flatMap(spot -> figure.get().target(spot.key()))
                    .isPresent();
            picture.setCursor(opens ? Cursor.HAND : Cursor.DEFAULT);
        });
        return picture;
    }

    private void update() {
        workloadBar.update();
        chartBar.update();
        showProblem();
        table.setAccessibleText(model.figure().with(View.TABLE).describe());
        chart.setAccessibleText(model.figure().describe());
        chart.pseudoClassStateChanged(
                TALL,
                Set.of(View.PUBLISHED, View.LATENCY, View.QUEUE)
                        .contains(model.figure().view()));
        fitTable();
        table.redraw();
        chart.redraw();
    }

    private void fitTable() {
        double height = Math.ceil(model.figure()
                .tableHeight(
                        Math.max(600, table.getWidth()),
                        app.settings().textScale().get()));
        table.setMinHeight(height);
        table.setPrefHeight(height);
    }

    /** A question about the file stands in for the table, with a button for each answer. So does a complaint. */
    private void showProblem() {
        BadInput complaint = model.complaint();
        Reading reading = model.reading();
        ReadingQuestion question = reading == null ? null : reading.question();
        ChartBar.reveal(problem, complaint != null);
        ChartBar.reveal(answer, complaint == null);
        problem.getChildren().clear();
        if (complaint == null) {
            return;
        }
        FlowPane ways = Controls.flow();
        if (question != null) {
            question.answers().stream()
                    .limit(WorkloadBar.MOST_COLUMNS)
                    .map(way -> Controls.button(
                            "compare-answer", way.label(), () -> workloadBar.answer(way.setting(), way.value())))
                    .forEach(ways.getChildren()::add);
        }
        ways.getChildren()
                .add(Controls.styled(Controls.button("compare-reload", TEXT.get("reload"), model::reload), "flat"));
        String reason = question == null
                ? complaint.describe()
                : new BadInput(complaint.file(), question.line(), question.reason()).describe();
        problem.getChildren()
                .addAll(
                        Controls.text(TEXT.get(question == null ? "stopped" : "asked"), "heading"),
                        Controls.text(reason),
                        ways);
    }

    /** Stops just before the operation, so that Play or Step shows it. */
    private void watch(Figure.Target target) {
        Plan plan = model.plan();
        replay.start(
                TEXT.get("watch"), progress -> OperationScenario.of(plan, target.row(), target.operation()), found -> {
                    app.openInPlayground(found.scenario(), Position.after(found.operation() - 1));
                    app.tell(TEXT.get("opened", found.scenario().title()));
                });
    }
}
