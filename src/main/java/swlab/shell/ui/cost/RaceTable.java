package swlab.shell.ui.cost;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import swlab.engine.lane.Algorithm;
import swlab.engine.playback.cost.Race;
import swlab.engine.playback.cost.RaceChart;
import swlab.engine.playback.cost.RaceResult;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.PictureView;
import swlab.shell.ui.kit.Settings;
import swlab.shell.ui.kit.Tabs;

/** A row for each algorithm that may race and a column for each window. It is also the legend of the charts. */
final class RaceTable extends GridPane {
    private static final Messages TEXT = Messages.of(RaceTable.class);

    private record Place(Algorithm algorithm, int window) {}

    private final Settings settings;
    private final BiConsumer<Algorithm, Boolean> onEntered;
    private final Tabs<Boolean> figures = new Tabs<>(this::choose);
    private final Map<Place, Label> cells = new HashMap<>();
    private List<Algorithm> laidFor = List.of();
    private List<RaceResult> heats = List.of();
    private boolean worst;
    private boolean narrow;

    RaceTable(Settings settings, BiConsumer<Algorithm, Boolean> onEntered) {
        this.settings = settings;
        this.onEntered = onEntered;
        getStyleClass().add("race-table");
        figures.add(false, "race-total", TEXT.get("race.total"));
        figures.add(true, "race-worst", TEXT.get("race.worst"));
        figures.mark(false);
    }

    /** The rows stay while the entrants do, so that a box just ticked keeps the focus. */
    void lay(List<Algorithm> entrants, Race race, boolean isNarrow) {
        if (entrants.equals(laidFor) && isNarrow == narrow) {
            return;
        }
        laidFor = entrants;
        narrow = isNarrow;
        getChildren().clear();
        cells.clear();
        line(
                figures,
                race.windows().stream()
                        .map(Messages::count)
                        .map(size -> figure(narrow ? size : TEXT.get("race.column", size), "muted"))
                        .toList());
        for (Algorithm algorithm : entrants) {
            List<Label> row = new ArrayList<>();
            for (int window : race.windows()) {
                Label cell = figure("", "mono");
                cell.setId("heat-" + algorithm.id() + "-" + window);
                cells.put(new Place(algorithm, window), cell);
                row.add(cell);
            }
            line(entry(algorithm, race.algorithms().contains(algorithm)), row);
        }
    }

    void fill(List<RaceResult> ended) {
        heats = ended;
        cells.values().forEach(cell -> {
            cell.setText("");
            cell.setAccessibleText(null);
            cell.setTooltip(null);
        });
        for (RaceResult heat : ended) {
            Label cell = cells.get(new Place(heat.algorithm(), heat.window()));
            if (cell != null) {
                String full = worst ? heat.worstText() : heat.totalText();
                cell.setText(narrow ? heat.briefText(worst) : full);
                cell.setAccessibleText(TEXT.get(
                        "race.cell", heat.algorithm().title(), Messages.count(heat.window()), full, heat.remark()));
                String tip = (narrow ? full + "\n" + heat.remark() : heat.remark()).strip();
                cell.setTooltip(tip.isEmpty() ? null : new Tooltip(tip));
            }
        }
    }

    /** In a narrow table a name gets a row of its own, above its figures. */
    private void line(Node name, List<Label> row) {
        add(name, 0, getRowCount(), narrow ? row.size() : 1, 1);
        int index = getRowCount() - (narrow ? 0 : 1);
        for (int column = 0; column < row.size(); column++) {
            add(row.get(column), column + (narrow ? 0 : 1), index);
        }
    }

    private void choose(boolean showsWorst) {
        worst = showsWorst;
        fill(heats);
    }

    private CheckBox entry(Algorithm algorithm, boolean runs) {
        PictureView sample = new PictureView(settings);
        sample.getStyleClass().add("sample");
        sample.setLeastSize(8, 8);
        sample.setDrawing((width, height) -> RaceChart.sample(algorithm, width, height));
        CheckBox box = new CheckBox(algorithm.title());
        box.setId("race-" + algorithm.id());
        box.setGraphic(sample);
        box.setMinWidth(USE_PREF_SIZE);
        box.setSelected(runs);
        box.setOnAction(event -> onEntered.accept(algorithm, box.isSelected()));
        return Controls.explained(box, algorithm.about());
    }

    private static Label figure(String text, String style) {
        Label label = Controls.styled(new Label(text), style);
        label.setMinWidth(USE_PREF_SIZE);
        setHalignment(label, HPos.RIGHT);
        setHgrow(label, Priority.ALWAYS);
        return label;
    }
}
