package swlab.shell.ui.bench;

import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import swlab.engine.playback.Position;
import swlab.engine.text.Messages;
import swlab.feature.bench.BenchResults;
import swlab.feature.bench.OperationScenario;
import swlab.feature.bench.Plan;
import swlab.feature.bench.Preset;
import swlab.feature.bench.chart.Figure;
import swlab.feature.bench.subject.ValueType;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Job;
import swlab.shell.ui.kit.JobBar;
import swlab.shell.ui.kit.PictureView;
import swlab.shell.ui.kit.Screen;
import swlab.shell.ui.kit.Shortcut;

/** The benchmark lab: choose an experiment, run it, and read the charts. */
public final class BenchScreen implements Screen {
    private static final Messages TEXT = Messages.of(BenchScreen.class);

    /** A change of language rebuilds the screen, and must not cost the results. */
    private static final Map<App, BenchModel> MODELS = new WeakHashMap<>();

    private final App app;
    private final BenchModel model;
    private final Runner runner;
    private final Job replay;
    private final MenuButton preset = Controls.menu("bench-preset", "", this::presets);
    private final CheckBox deepCopy = new CheckBox(TEXT.get("deepCopy"));

    private final BenchTable table = new BenchTable();
    private final ChartBar chartBar;
    private final PictureView chart;
    private final MenuButton export;
    private final VBox view;

    public BenchScreen(App app) {
        this.app = app;
        model = MODELS.computeIfAbsent(app, unused -> new BenchModel());
        runner = new Runner(app, model);
        replay = new Job(app);
        chartBar = new ChartBar(model, this::openSpike);
        export = new Exports(app, model).menu();
        chart = new PictureView(app.settings());
        chart.setId("bench-chart");
        chart.setLeastSize(640, 340);
        chart.setDrawing((width, height) ->
                model.figure().draw(width, height, app.settings().textScale().get()));
        chart.onSpotClicked(spot -> model.figure().target(spot.key()).ifPresent(this::openSpike));
        StackPane stage = Controls.styled(Controls.growing(new StackPane(chart, table.view())), "bench-stage");
        // At large text sizes the chart keeps its height, and the page scrolls.
        ScrollPane page = Controls.growing(Controls.scrolling(new VBox(planBar(), chartBar.view(), stage)));
        page.setFitToHeight(true);
        view = new VBox(page, progressBar());
        Controls.addStyles(view, BenchScreen.class, "bench.css");
        model.onChange(this::update);
        Controls.whileShown(view, this::update, app.settings().textScale());
        update();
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
                Shortcut.of(TEXT.get("key.run"), this::run, "Shortcut+Enter"),
                Shortcut.of(TEXT.get("key.cancel"), runner.job()::cancel, "Shortcut+Period"));
    }

    @Override
    public void close() {
        runner.job().cancel();
        replay.cancel();
        model.onChange(() -> {});
    }

    BenchModel model() {
        return model;
    }

    private Region planBar() {
        Controls.explained(preset, TEXT.get("preset"));
        deepCopy.setId("bench-deep-copy");
        Controls.explained(deepCopy, TEXT.get("deepCopy.help"));
        deepCopy.setOnAction(event -> {
            Plan.Builder plan = model.plan().edit();
            plan.deepCopy = deepCopy.isSelected();
            app.attempt(() -> model.change(plan.build()));
            update();
        });
        Button run = Controls.primary("bench-run", TEXT.get("run"), this::run);
        run.setGraphic(new FontIcon(Feather.PLAY));
        Button settings =
                Controls.button("bench-settings", TEXT.get("settings"), () -> PlanSheet.show(app, model, this::run));
        Stream.of(preset, run, settings, deepCopy)
                .forEach(control -> control.disableProperty().bind(runner.job().running()));
        return Controls.styled(Controls.flow(preset, run, settings, deepCopy), "bar", "plan-bar");
    }

    private Region progressBar() {
        Label step = Controls.styled(new Label(), "muted", "step");
        step.setId("bench-step");
        step.textProperty().bind(runner.step());
        return new JobBar(runner.job()).withDetail(step);
    }

    private List<MenuItem> presets() {
        Stream<MenuItem> presets = Stream.of(Preset.values())
                .map(each -> Controls.choice(
                        each.title(), each == model.plan().preset() && !model.isChanged(), () -> model.choose(each)));
        Stream<MenuItem> own = model.ownPlans().stream()
                .map(plan -> Controls.choice(
                        TEXT.get(
                                "own",
                                plan.aggregate().title(),
                                plan.algorithms().size(),
                                plan.windows().stream().map(String::valueOf).collect(Collectors.joining(" ")),
                                plan.input().title()),
                        plan.equals(model.plan()),
                        () -> app.attempt(() -> model.change(plan))));
        return Stream.concat(presets, own).toList();
    }

    private void run() {
        app.attempt(runner::start);
    }

    private void update() {
        Plan plan = model.plan();
        BenchResults results = model.results();
        preset.setText(
                model.isChanged()
                        ? TEXT.get("changed", plan.preset().title())
                        : plan.preset().title());
        deepCopy.setSelected(plan.deepCopy());
        ChartBar.reveal(deepCopy, plan.types().contains(ValueType.STRING));

        chartBar.update();
        table.view().setVisible(model.showsTable());
        chart.setVisible(!model.showsTable());
        if (model.showsTable()) {
            table.show(results.rows(), app.settings().em());
        } else {
            chart.setAccessibleText(model.figure().describe());
            chart.redraw();
        }
    }

    /** Stops just before the operation, so that Play or Step shows it. */
    private void openSpike(Figure.Target target) {
        Plan plan = model.plan();
        replay.start(
                TEXT.get("spikes"), progress -> OperationScenario.of(plan, target.row(), target.spike()), found -> {
                    app.openInPlayground(found.scenario(), Position.after(found.operation() - 1));
                    app.tell(TEXT.get("opened", found.scenario().title()));
                });
    }
}
