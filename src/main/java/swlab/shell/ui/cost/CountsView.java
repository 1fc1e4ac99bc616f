package swlab.shell.ui.cost;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;
import javafx.beans.binding.Bindings;
import javafx.geometry.HPos;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import swlab.engine.playback.Frame;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Run;
import swlab.engine.playback.cost.Measure;
import swlab.engine.scenario.Operations;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.player.Player;

/** Each lane's counts for the last operation done, with the worst and the mean up to it. */
final class CountsView extends GridPane {
    private static final Messages TEXT = Messages.of(CountsView.class);
    private static final List<String> COLUMNS = List.of("now", "worst", "mean");

    private final Player player;
    private final Label corner = Controls.text("", "muted");
    private final List<IntConsumer> rows = new ArrayList<>();
    private @Nullable Playback shown;

    CountsView(Player player) {
        this.player = player;
        getStyleClass().add("counts");
        ColumnConstraints names = new ColumnConstraints();
        names.setHgrow(Priority.ALWAYS);
        getColumnConstraints().add(names);
        Controls.whileShown(this, this::update, player.frame());
        Controls.whenHidden(this, () -> {
            shown = null;
            rows.clear();
        });
    }

    private void update() {
        Frame frame = player.frame().get();
        if (!frame.playback().equals(shown)) {
            shown = frame.playback();
            build(shown);
        }
        corner.setText(TEXT.get("after", Messages.count(frame.position().done())));
        rows.forEach(row -> row.accept(frame.position().done()));
    }

    private void build(Playback playback) {
        getChildren().clear();
        rows.clear();
        addRow(0, corner);
        COLUMNS.forEach(column ->
                addRow(0, Controls.explained(figure(TEXT.get(column), "muted"), TEXT.get(column + ".about"))));
        int row = 1;
        for (Run<?> run : playback.runs()) {
            add(Controls.text(run.title(), "strong", "lane"), 0, row++, 1 + COLUMNS.size(), 1);
            for (Measure measure : Measure.shown(run, playback.operations().count())) {
                addMeasure(row++, run, playback.operations(), measure);
            }
        }
    }

    private void addMeasure(int row, Run<?> run, Operations operations, Measure measure) {
        addRow(row, Controls.explained(Controls.text(measure.title()), measure.about()));
        List<Label> cells = new ArrayList<>();
        for (String column : COLUMNS) {
            Label cell = figure("", "mono");
            cell.setId(String.join("-", run.algorithm().id(), measure.name().toLowerCase(Locale.ROOT), column));
            cell.accessibleTextProperty()
                    .bind(Bindings.concat(
                            run.title(), ", ", measure.title(), ", ", TEXT.get(column), ": ", cell.textProperty()));
            cells.add(cell);
            addRow(row, cell);
        }
        rows.add(done -> {
            Measure.Reading reading = measure.after(run.costs(), operations, done);
            cells.get(0).setText(Messages.count(reading.now()));
            cells.get(1).setText(Messages.count(reading.worst()));
            cells.get(2).setText(reading.meanText());
        });
    }

    private static Label figure(String text, String style) {
        Label label = Controls.styled(new Label(text), style, "figure");
        label.setMinWidth(USE_PREF_SIZE);
        setHalignment(label, HPos.RIGHT);
        return label;
    }
}
