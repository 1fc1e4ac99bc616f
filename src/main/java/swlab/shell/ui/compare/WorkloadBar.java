package swlab.shell.ui.compare;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import swlab.engine.aggregation.AggregationCatalogue;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.lane.Algorithm;
import swlab.engine.scenario.Scenario;
import swlab.engine.text.Messages;
import swlab.feature.bench.BenchInput;
import swlab.feature.bench.Contender;
import swlab.feature.bench.OwnCode;
import swlab.feature.bench.Plan;
import swlab.feature.bench.Preset;
import swlab.feature.bench.ValueType;
import swlab.feature.bench.Workload;
import swlab.feature.bench.report.Notes;
import swlab.feature.csv.ChosenColumns;
import swlab.feature.csv.Column;
import swlab.feature.csv.CsvOptions;
import swlab.feature.csv.Setting;
import swlab.feature.data.Reading;
import swlab.feature.files.ScenarioFile;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;

/** The menus that say what is compared, and the button that times it. */
final class WorkloadBar {
    static final int MOST_COLUMNS = 60;

    private static final Messages TEXT = Messages.of(WorkloadBar.class);
    private static final List<String> WINDOWS =
            List.of("10", "100", "1000", "10000", "100000", "4 10 100 1000 10000", "1s", "30s", "5m", "1h");
    private static final List<String> QUEUES = List.of("max", "min", "sum");
    private static final int LONGEST_NAME = 28;

    private final App app;
    private final CompareModel model;
    private final MenuButton question = menu("question", this::questions);
    private final MenuButton aggregation = menu("aggregation", this::aggregations);
    private final MenuButton window = menu("window", this::windows);
    private final MenuButton input = menu("input", this::inputs);
    private final MenuButton algorithms = menu("algorithms", this::algorithms);
    private final MenuButton shown = menu("shown", this::workloads);
    private final Region view;

    WorkloadBar(App app, CompareModel model) {
        this.app = app;
        this.model = model;
        algorithms.setText(TEXT.get("algorithms"));
        Button time = Controls.explained(
                Controls.primary("compare-time", TEXT.get("time"), model::time), TEXT.get("time.help"));
        Button more =
                Controls.iconButton("compare-settings", Feather.SLIDERS, TEXT.get("settings"), this::showSettings);
        view = Controls.styled(
                Controls.flow(question, aggregation, window, input, algorithms, more, time, shown), "bar", "plan-bar");
    }

    Region view() {
        return view;
    }

    void update() {
        Plan plan = model.plan();
        boolean changed =
                plan.preset() != Preset.OWN && !plan.equals(plan.preset().plan());
        question.setText(
                changed
                        ? TEXT.get("changed", plan.preset().title())
                        : plan.preset().title());
        aggregation.setText(plan.createAggregation().title());
        window.setText(windowsTitle(plan.windows()));
        input.setText(
                plan.inputs().size() > 1
                        ? TEXT.get("inputs.several", plan.inputs().size())
                        : TEXT.get("input.one", shortened(plan.inputs().get(0).title())));
        ChartBar.reveal(shown, plan.workloads().size() > 1);
        shown.setText(
                TEXT.get("shown.one", Notes.distinguish(plan, model.figure().workload())));
    }

    void chooseFile() {
        app.files()
                .open(TEXT.get("input.kind"), "*.csv", "*.tsv", "*.txt", "*.swl")
                .ifPresent(file -> model.edit(plan -> {
                    if (file.toString().endsWith(".swl")) {
                        plan.setScenario(ScenarioFile.read(file), file.toString());
                    } else {
                        plan.setInput(BenchInput.of(file, file.toString(), CsvOptions.GUESS));
                    }
                }));
    }

    /** Settles something about the data file. */
    void answer(Setting setting, String answer) {
        BenchInput data = model.plan().input(BenchInput.DATA);
        model.edit(plan -> plan.setInput(data.with(data.options().answer(setting, answer))));
    }

    private static MenuButton menu(String key, Supplier<List<MenuItem>> items) {
        MenuButton menu = Controls.menu("compare-" + key, TEXT.get(key + ".help"), items);
        return Controls.explained(menu, TEXT.get(key + ".help"));
    }

    private void showSettings() {
        PlanSheet.show(app, model);
    }

    private List<MenuItem> questions() {
        Plan now = model.plan();
        List<MenuItem> items = new ArrayList<>();
        for (Preset preset : Preset.values()) {
            items.add(Controls.choice(
                    preset.title(), now.equals(preset.plan()), () -> app.attempt(() -> model.choose(preset))));
        }
        items.add(new SeparatorMenuItem());
        items.add(Controls.submenu(
                TEXT.get("earlier"),
                model.timedPlans().stream()
                        .map(plan -> Controls.choice(
                                Notes.describe(plan, plan.workloads().get(0))
                                        + (plan.workloads().size() > 1 ? " …" : ""),
                                plan.equals(now),
                                () -> app.attempt(() -> model.change(plan))))
                        .toList()));
        return items;
    }

    /** The playground's own is offered too, if it has formulas or a parameter. */
    private List<MenuItem> aggregations() {
        Plan now = model.plan();
        List<MenuItem> items = new ArrayList<>();
        List<LabAggregation<?>> builtIn = AggregationCatalogue.all(now.numbers());
        builtIn.forEach(each -> items.add(Controls.choice(
                each.title(),
                each.id().equals(now.aggregation()),
                () -> model.edit(plan -> plan.setAggregation(now.settings().withAggregation(each.id()))))));
        Scenario playground = app.playgroundScenario();
        MenuItem own = Controls.item(
                TEXT.get("aggregation.playground"), () -> model.edit(plan -> plan.setAggregation(playground)));
        own.setDisable(builtIn.stream().anyMatch(each -> each.id().equals(playground.aggregation())));
        items.addAll(List.of(new SeparatorMenuItem(), own));
        return items;
    }

    private List<MenuItem> windows() {
        Stream<MenuItem> usual = WINDOWS.stream()
                .map(Plan::parseWindows)
                .map(each -> Controls.choice(
                        windowsTitle(each),
                        each.equals(model.plan().windows()),
                        () -> model.edit(plan -> plan.setWindows(each))));
        return Stream.concat(
                        usual,
                        Stream.of(new SeparatorMenuItem(), Controls.item(TEXT.get("window.other"), this::showSettings)))
                .toList();
    }

    private List<MenuItem> inputs() {
        Plan now = model.plan();
        List<MenuItem> items = new ArrayList<>(List.of(
                Controls.item(TEXT.get("input.file"), this::chooseFile),
                Controls.item(
                        TEXT.get("input.playground"),
                        () -> model.edit(plan -> plan.setScenario(app.playgroundScenario(), "")))));
        Reading reading = model.reading();
        if (reading != null) {
            items.add(columns(reading, Setting.VALUE, ChosenColumns::value));
            items.add(columns(reading, Setting.TIME, ChosenColumns::time));
            items.add(Controls.item(TEXT.get("reload"), model::reload));
        }
        items.add(new SeparatorMenuItem());
        List<MenuItem> generators = BenchInput.generators(
                        now.fitting(now.types().get(0)))
                .stream()
                .map(BenchInput::generated)
                .map(each -> Controls.choice(
                        each.title(),
                        now.inputs().equals(List.of(each)),
                        () -> model.edit(plan -> plan.setInput(each))))
                .toList();
        int general = BenchInput.generators(List.of()).size();
        items.addAll(generators.subList(0, general));
        items.add(Controls.submenu(TEXT.get("input.worst"), generators.subList(general, generators.size())));
        items.add(Controls.item(TEXT.get("input.other"), this::showSettings));
        return items;
    }

    private MenuItem columns(Reading reading, Setting setting, Function<ChosenColumns, @Nullable Column> role) {
        Column chosen = reading.selection() == null ? null : role.apply(reading.selection());
        return Controls.submenu(
                setting.title(),
                reading.columns().stream()
                        .limit(MOST_COLUMNS)
                        .map(column -> Controls.choice(
                                column.title(), column.equals(chosen), () -> answer(setting, column.answer())))
                        .toList());
    }

    private List<MenuItem> algorithms() {
        Plan now = model.plan();
        List<String> fitting =
                now.fitting(now.types().get(0)).stream().map(Algorithm::id).toList();
        List<String> running = now.algorithms().isEmpty() ? fitting : now.algorithms();
        List<MenuItem> items = new ArrayList<>();
        items.add(Controls.choice(
                TEXT.get("algorithms.all"),
                now.algorithms().isEmpty(),
                () -> model.edit(plan -> plan.algorithms = List.of())));
        for (String id : fitting) {
            MenuItem item = Controls.check(
                    new Contender(id).title(),
                    running.contains(id),
                    on -> model.edit(plan -> plan.algorithms = fitting.stream()
                            .filter(each -> each.equals(id) ? on : running.contains(each))
                            .toList()));
            item.setDisable(running.equals(List.of(id)));
            items.add(item);
        }
        items.add(new SeparatorMenuItem());
        for (OwnCode code : now.own()) {
            items.add(Controls.check(
                    code.name(), true, on -> model.edit(plan -> plan.own = without(plan.own, code.name()))));
        }
        Path draft = app.storage().file("code/" + now.aggregation().split(" ", -1)[0] + "-queue/draft.java");
        if (QUEUES.contains(now.aggregation()) && Files.exists(draft)) {
            items.add(Controls.item(TEXT.get("algorithms.draft"), () -> add(draft)));
        }
        items.add(Controls.item(
                TEXT.get("algorithms.file"),
                () -> app.files().open("Java", "*.java").ifPresent(this::add)));
        return items;
    }

    private void add(Path file) {
        model.edit(plan -> {
            OwnCode code = OwnCode.read(file);
            plan.own = Stream.concat(without(plan.own, code.name()).stream(), Stream.of(code))
                    .toList();
            plan.types = List.of(ValueType.DOUBLE);
        });
    }

    private static List<OwnCode> without(List<OwnCode> all, String name) {
        return all.stream().filter(code -> !code.name().equals(name)).toList();
    }

    private List<MenuItem> workloads() {
        Workload now = model.figure().workload();
        return model.plan().workloads().stream()
                .map(each -> Controls.choice(
                        Notes.distinguish(model.plan(), each), each.equals(now), () -> model.focus(each)))
                .toList();
    }

    private static String windowsTitle(List<String> windows) {
        return TEXT.get(
                windows.size() == 1 ? "window.one" : "window.range",
                Workload.windowTitle(windows.get(0)),
                Workload.windowTitle(windows.get(windows.size() - 1)));
    }

    private static String shortened(String name) {
        return name.length() > LONGEST_NAME ? name.substring(0, LONGEST_NAME - 1) + "…" : name;
    }
}
