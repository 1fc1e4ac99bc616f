package swlab.shell.ui.compare;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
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
import swlab.feature.bench.BenchInput;
import swlab.feature.bench.Plan;
import swlab.feature.bench.PlanBuilder;
import swlab.feature.bench.ValueType;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;

/** The form for the settings that the menus do not have. A plan that cannot run is refused, and the form stays open. */
final class PlanSheet {
    private static final Messages TEXT = Messages.of(PlanSheet.class);

    private final Plan from;
    private final Map<BenchInput, CheckBox> inputs = new LinkedHashMap<>();
    private final Map<ValueType, CheckBox> types = new LinkedHashMap<>();
    private final CheckBox deepCopy;
    private final TextField windows = field("windows");
    private final TextField elements = field("elements");
    private final TextField repeats = field("repeats");
    private final TextField rate = field("rate");
    private final TextField limit = field("limit");
    private final Label complaint = Controls.text("", "bad");
    private final GridPane form = Controls.styled(new GridPane(), "plan");
    private Runnable close = () -> {};

    private PlanSheet(Plan from) {
        this.from = from;
        Stream.concat(BenchInput.generators(List.of()).stream().map(BenchInput::generated), from.inputs().stream())
                .forEach(each -> inputs.put(
                        each,
                        box("input-" + each.id(), each.title(), from.inputs().contains(each))));
        for (ValueType each : ValueType.values()) {
            CheckBox box = box("type-" + each.id(), each.title(), from.types().contains(each));
            box.setDisable(!each.computes(from.aggregation()));
            types.put(each, box);
        }
        deepCopy =
                Controls.explained(box("deep-copy", TEXT.get("deepCopy"), from.deepCopy()), TEXT.get("deepCopy.help"));
        windows.setText(String.join(", ", from.windows()));
        elements.setText(String.valueOf(from.elements()));
        repeats.setText(String.valueOf(from.repeats()));
        rate.setText(from.rate() == 0 ? "" : String.valueOf(from.rate()));
        rate.setPromptText(TEXT.get("rate.auto"));
        limit.setText(String.valueOf(from.limit() / Plan.MILLION));
        complaint.setId("compare-complaint");

        ColumnConstraints names = new ColumnConstraints();
        names.setMinWidth(Region.USE_PREF_SIZE);
        ColumnConstraints controls = new ColumnConstraints();
        controls.setHgrow(Priority.ALWAYS);
        form.getColumnConstraints().addAll(names, controls);
        add("windows", windows);
        if (from.inputs().get(0).generated()) {
            add("inputs", grid(List.copyOf(inputs.values())));
            add("elements", elements);
            add(
                    "types",
                    grid(Stream.concat(types.values().stream(), Stream.of(deepCopy))
                            .toList()));
        }
        add("limit", limit);
        add("repeats", repeats);
        add("rate", rate);
    }

    static void show(App app, CompareModel model) {
        PlanSheet sheet = new PlanSheet(model.plan());
        Runnable apply = () -> sheet.submit(model);
        List.of(sheet.windows, sheet.elements, sheet.repeats, sheet.rate, sheet.limit)
                .forEach(field -> field.setOnAction(event -> apply.run()));
        HBox buttons = Controls.row(Controls.spacer(), Controls.primary("compare-apply", TEXT.get("apply"), apply));
        VBox content = Controls.styled(Controls.column(sheet.form, sheet.complaint, buttons), "plan-sheet");
        Controls.addStyles(content, PlanSheet.class, "compare.css");
        sheet.close = app.showSheet(TEXT.get("settings.title"), content);
    }

    private void submit(CompareModel model) {
        try {
            PlanBuilder plan = from.edit();
            plan.inputs = ticked(inputs);
            plan.types = ticked(types);
            plan.deepCopy = deepCopy.isSelected();
            if (!windows.getText().equals(String.join(", ", from.windows()))) {
                plan.setWindows(read(windows, PlanSheet::windows));
            }
            if (!elements.getText().equals(String.valueOf(from.elements()))) {
                plan.elements = read(elements, text -> Numbers.count(text, Plan.MOST_ELEMENTS));
            }
            plan.repeats = read(repeats, text -> Numbers.count(text, Plan.MOST_REPEATS));
            plan.rate = read(rate, text -> text.isBlank() ? 0 : Numbers.count(text, Plan.HIGHEST_RATE));
            plan.limit = read(limit, Plan::parseLimit);
            model.change(plan.build());
        } catch (BadInput refused) {
            complaint.setText(refused.describe());
            return;
        }
        close.run();
    }

    /** The app writes 2,500 for one number, and the command line takes it for two. */
    private static List<String> windows(String typed) {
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

    private void add(String key, Node control) {
        Label name = Controls.styled(new Label(TEXT.get(key)), "strong");
        name.setLabelFor(control);
        GridPane.setValignment(name, control instanceof TilePane ? VPos.TOP : VPos.CENTER);
        form.addRow(form.getRowCount(), name, control);
    }

    private static TilePane grid(List<CheckBox> boxes) {
        TilePane grid = Controls.styled(new TilePane(boxes.toArray(Node[]::new)), "boxes");
        grid.setPrefColumns(3);
        grid.setTileAlignment(Pos.CENTER_LEFT);
        return grid;
    }

    private static TextField field(String key) {
        return Controls.field("compare-" + key, TEXT.get(key), "");
    }

    private static CheckBox box(String id, String title, boolean ticked) {
        CheckBox box = new CheckBox(title);
        box.setId("compare-" + id);
        box.setSelected(ticked);
        return box;
    }

    private static <C> List<C> ticked(Map<C, CheckBox> boxes) {
        return boxes.keySet().stream()
                .filter(each -> requireNonNull(boxes.get(each)).isSelected())
                .toList();
    }
}
