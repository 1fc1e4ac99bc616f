package swlab.shell.ui.bench;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;
import swlab.engine.input.Numbers;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.bench.Input;
import swlab.feature.bench.Plan;
import swlab.feature.bench.subject.Aggregate;
import swlab.feature.bench.subject.Contender;
import swlab.feature.bench.subject.Identified;
import swlab.feature.bench.subject.ValueType;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;

/** The form for every setting of a plan. A plan that cannot run is refused here, and the form stays open. */
final class PlanSheet {
    private static final Messages TEXT = Messages.of(PlanSheet.class);

    private final Plan.Builder plan;
    private final Map<Contender, CheckBox> algorithms = boxes(Contender.values(), "algorithm");
    private final Map<ValueType, CheckBox> types = boxes(ValueType.values(), "type");
    private final MenuButton aggregate = Controls.menu("bench-aggregation", "", this::aggregates);
    private final MenuButton input = Controls.menu("bench-input", "", this::inputs);
    private final TextField windows = field("windows");
    private final TextField elements = field("elements");
    private final TextField repeats = field("repeats");
    private final TextField rate = field("rate");
    private final Label complaint = Controls.text("", "bad");
    private final GridPane form = Controls.styled(new GridPane(), "plan");
    private Runnable close = () -> {};

    private PlanSheet(Plan from) {
        plan = from.edit();
        windows.setText(from.windows().stream().map(String::valueOf).collect(Collectors.joining(", ")));
        elements.setText(String.valueOf(from.elements()));
        repeats.setText(String.valueOf(from.repeats()));
        rate.setText(from.rate() == 0 ? "" : String.valueOf(from.rate()));
        rate.setPromptText(TEXT.get("rate.auto"));
        complaint.setId("bench-complaint");
        ColumnConstraints names = new ColumnConstraints();
        names.setMinWidth(Region.USE_PREF_SIZE);
        ColumnConstraints controls = new ColumnConstraints();
        controls.setHgrow(Priority.ALWAYS);
        form.getColumnConstraints().addAll(names, controls);
        add("aggregation", aggregate);
        add("algorithms", grid(algorithms.values()));
        add("types", grid(types.values()));
        add("input", input);
        add("windows", windows);
        add("elements", elements);
        add("repeats", repeats);
        add("rate", rate);
        showChoices();
    }

    static void show(App app, BenchModel model, Runnable run) {
        PlanSheet sheet = new PlanSheet(model.plan());
        Runnable applyAndRun = () -> sheet.submit(model, run);
        List.of(sheet.windows, sheet.elements, sheet.repeats, sheet.rate)
                .forEach(field -> field.setOnAction(event -> applyAndRun.run()));
        HBox buttons = Controls.row(
                Controls.spacer(),
                Controls.button("bench-apply", TEXT.get("apply"), () -> sheet.submit(model, () -> {})),
                Controls.primary("bench-apply-run", TEXT.get("run"), applyAndRun));
        VBox content = Controls.styled(Controls.column(sheet.form, sheet.complaint, buttons), "plan-sheet");
        Controls.addStyles(content, PlanSheet.class, "bench.css");
        sheet.close = app.showSheet(TEXT.get("settings.title"), content);
    }

    private void submit(BenchModel model, Runnable then) {
        try {
            readChoices();
            plan.windows = read(windows, PlanSheet::windows);
            plan.elements = read(elements, text -> Numbers.count(text, Plan.MOST_ELEMENTS));
            plan.repeats = read(repeats, text -> Numbers.count(text, Plan.MOST_REPEATS));
            plan.rate = read(rate, text -> text.isBlank() ? 0 : Numbers.count(text, Plan.HIGHEST_RATE));
            model.change(plan.build());
        } catch (BadInput refused) {
            complaint.setText(refused.describe());
            return;
        }
        close.run();
        then.run();
    }

    /** The app writes 2,500 for one number, and the command line takes it for two. */
    private static List<Integer> windows(String typed) {
        for (String word : typed.split(",?[;\\s]+", -1)) {
            if (word.matches("\\d{1,3}(,\\d{3})+") && Plan.parseWindows(word).size() > 1) {
                throw new BadInput(TEXT.get("windows.ambiguous", word, word.replace(",", "")));
            }
        }
        return Plan.parseWindows(typed);
    }

    private static <T> T read(TextField field, Function<String, T> parser) {
        try {
            return parser.apply(field.getText());
        } catch (BadInput e) {
            field.requestFocus();
            throw e.at(field.getAccessibleText(), 0);
        }
    }

    private void readChoices() {
        plan.algorithms = ticked(algorithms);
        plan.types = ticked(types);
    }

    private void showChoices() {
        aggregate.setText(plan.aggregate.title());
        input.setText(plan.input.title());
        algorithms.forEach((each, box) -> {
            box.setSelected(plan.algorithms.contains(each));
            box.setDisable(!each.fits(plan.aggregate, ValueType.DOUBLE));
        });
        types.forEach((each, box) -> {
            box.setSelected(plan.types.contains(each));
            box.setDisable(!plan.aggregate.selects() && !each.adds());
        });
    }

    private List<MenuItem> aggregates() {
        return choices(Aggregate.values(), plan.aggregate, each -> plan.setAggregate(each, true));
    }

    private List<MenuItem> inputs() {
        return choices(Input.values(), plan.input, each -> plan.input = each);
    }

    private <C extends Identified> List<MenuItem> choices(C[] all, C chosen, Consumer<C> choose) {
        return Stream.of(all)
                .map(each -> Controls.choice(each.title(), each.equals(chosen), () -> {
                    readChoices();
                    choose.accept(each);
                    showChoices();
                }))
                .toList();
    }

    private void add(String key, Node control) {
        Label name = Controls.styled(new Label(TEXT.get(key)), "strong");
        name.setLabelFor(control);
        GridPane.setValignment(name, control instanceof TilePane ? VPos.TOP : VPos.CENTER);
        form.addRow(form.getRowCount(), name, control);
    }

    private static TilePane grid(Collection<CheckBox> boxes) {
        TilePane grid = Controls.styled(new TilePane(boxes.toArray(Node[]::new)), "boxes");
        grid.setPrefColumns(3);
        grid.setTileAlignment(Pos.CENTER_LEFT);
        return grid;
    }

    private static TextField field(String key) {
        return Controls.field("bench-" + key, TEXT.get(key), "");
    }

    private static <C extends Identified> Map<C, CheckBox> boxes(C[] all, String kind) {
        Map<C, CheckBox> boxes = new LinkedHashMap<>();
        for (C each : all) {
            CheckBox box = new CheckBox(each.title());
            box.setId("bench-" + kind + "-" + each.id());
            boxes.put(each, box);
        }
        return boxes;
    }

    private static <C> List<C> ticked(Map<C, CheckBox> boxes) {
        return boxes.entrySet().stream()
                .filter(entry -> entry.getValue().isSelected())
                .map(Map.Entry::getKey)
                .toList();
    }
}
