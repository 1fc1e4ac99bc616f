package swlab.shell.ui.cost;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleSupplier;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.VBox;
import swlab.engine.aggregation.AggregationCatalogue;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.input.InputShape;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.AlgorithmCatalogue;
import swlab.engine.playback.cost.HardInput;
import swlab.engine.playback.cost.Race;
import swlab.engine.playback.cost.RaceChart;
import swlab.engine.playback.cost.RaceResult;
import swlab.engine.scenario.Scenario;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Job;
import swlab.shell.ui.kit.JobBar;
import swlab.shell.ui.kit.PictureView;

/** Sets up a race and shows it as it runs. Any change starts it afresh, and closing the sheet stops it. */
final class RaceSheet extends VBox {
    private static final Messages TEXT = Messages.of(RaceSheet.class);
    private static final double EMS_FOR_FULL_TABLE = 64;

    /** Decides the windows and the length of a race. */
    interface Course {
        Race of(Scenario settings, List<Algorithm> algorithms, HardInput input);
    }

    private final Scenario original;
    private final Course course;
    private final Job job;
    private final DoubleSupplier em;
    private final Set<Algorithm> withdrawn = new HashSet<>();
    private final MenuButton aggregations = Controls.menu("race-aggregation", "", this::aggregationChoices);
    private final MenuButton inputs = Controls.menu("race-input", "", this::inputChoices);
    private final Button again = Controls.button("race-again", TEXT.get("race.again"), this::start);
    private final Label note = Controls.text("", "muted");
    private final PictureView charts;
    private final RaceTable table;
    private List<RaceResult> heats = new ArrayList<>();
    private Scenario settings;
    private HardInput input = new HardInput.Shaped(InputShape.RANDOM);
    private Race race;

    RaceSheet(App app, Scenario scenario, Course course) {
        this.original = scenario;
        this.settings = scenario;
        this.course = course;
        this.job = new Job(app);
        this.em = app.settings()::em;
        this.race = course.of(settings, entrants(), input);
        getStyleClass().addAll("column", "race-sheet");
        Controls.addStyles(this, RaceSheet.class, "cost.css");
        note.setId("race-note");
        charts = new PictureView(app.settings());
        charts.setId("race-charts");
        charts.setAccessibleText(TEXT.get("race.charts"));
        charts.prefHeightProperty().bind(app.settings().textScale().multiply(250));
        charts.minHeightProperty().bind(app.settings().textScale().multiply(180));
        charts.setDrawing((width, height) -> RaceChart.draw(
                race, heats, width, height, app.settings().textScale().get()));
        table = new RaceTable(app.settings(), this::enter);
        widthProperty().addListener((property, old, now) -> Platform.runLater(this::layTable));
        again.managedProperty().bind(again.visibleProperty());
        job.running().addListener((property, old, now) -> show());
        getChildren().addAll(Controls.flow(aggregations, inputs, again, new JobBar(job)), charts, table, note);
        sceneProperty().addListener((property, old, scene) -> {
            if (scene == null) {
                job.cancel();
            } else if (heats.size() < race.heats()) {
                start();
            }
        });
    }

    /** The sheet asks without a width, which would leave wrapped text out of account. */
    @Override
    protected double computePrefHeight(double width) {
        return super.computePrefHeight(width < 0 ? getPrefWidth() : width);
    }

    private List<Algorithm> entrants() {
        LabAggregation<?> aggregation = settings.createAggregation();
        return AlgorithmCatalogue.all().stream()
                .filter(algorithm -> algorithm.refusal(aggregation) == null)
                .toList();
    }

    private void enter(Algorithm algorithm, boolean runs) {
        if (runs) {
            withdrawn.remove(algorithm);
        } else {
            withdrawn.add(algorithm);
        }
        start();
    }

    private void start() {
        job.cancel();
        List<Algorithm> entrants = entrants();
        Race started = course.of(
                settings,
                entrants.stream()
                        .filter(algorithm -> !withdrawn.contains(algorithm))
                        .toList(),
                input);
        List<RaceResult> ended = new ArrayList<>();
        race = started;
        heats = ended;
        aggregations.setText(
                TEXT.get("race.aggregation", settings.createAggregation().title()));
        inputs.setText(TEXT.get("race.input", input.title()));
        layTable();
        job.start(
                TEXT.get("race.running"),
                progress -> {
                    AtomicInteger count = new AtomicInteger();
                    started.run(heat -> {
                        progress.accept((double) count.incrementAndGet() / started.heats());
                        // A heat of a race since replaced lands in that race's list, which nobody reads.
                        Platform.runLater(() -> {
                            ended.add(heat);
                            show();
                        });
                    });
                    return started;
                },
                finished -> show());
    }

    private void layTable() {
        table.lay(
                entrants(), race, getScene() != null && getScene().getWidth() < EMS_FOR_FULL_TABLE * em.getAsDouble());
        table.fill(heats);
    }

    private void show() {
        table.fill(heats);
        charts.redraw();
        again.setVisible(!job.running().get() && heats.size() < race.heats());
        StringJoiner words = new StringJoiner(" ").add(TEXT.get("race.about", Messages.count(race.values())));
        if (heats.stream().anyMatch(heat -> heat.end() == RaceResult.End.STOPPED)) {
            words.add(TEXT.get("race.stopped"));
        }
        heats.stream()
                .filter(heat -> heat.end() == RaceResult.End.REFUSED)
                .findFirst()
                .ifPresent(heat -> words.add(heat.remark()));
        List<Algorithm> entrants = entrants();
        String absent = AlgorithmCatalogue.all().stream()
                .filter(algorithm -> !entrants.contains(algorithm))
                .map(Algorithm::title)
                .collect(Collectors.joining("; "));
        note.setText(
                absent.isEmpty()
                        ? words.toString()
                        : words.add(TEXT.get("race.absent", absent)).toString());
    }

    private List<MenuItem> aggregationChoices() {
        Map<String, String> titles = new LinkedHashMap<>();
        AggregationCatalogue.all(original.numbers()).forEach(each -> titles.put(each.id(), each.title()));
        titles.putIfAbsent(original.aggregation(), original.createAggregation().title());
        return titles.entrySet().stream()
                .map(each -> Controls.choice(each.getValue(), each.getKey().equals(settings.aggregation()), () -> {
                    settings = original.withAggregation(each.getKey());
                    if (!HardInput.all(entrants()).contains(input)) {
                        input = new HardInput.Shaped(InputShape.RANDOM);
                    }
                    start();
                }))
                .toList();
    }

    private List<MenuItem> inputChoices() {
        return HardInput.all(entrants()).stream()
                .map(each -> Controls.choice(each.title(), each.equals(input), () -> {
                    input = each;
                    start();
                }))
                .toList();
    }
}
