package swlab.shell.ui.data;

import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import swlab.engine.text.Messages;
import swlab.engine.value.Digits;
import swlab.feature.csv.Column;
import swlab.feature.csv.Setting;
import swlab.feature.data.check.Output;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;

/** Where the user names or pastes their own results, above what the check found. */
final class CheckPanel extends VBox {
    private static final Messages TEXT = Messages.of(CheckPanel.class);

    CheckPanel(App app, DataModel model, ChartView chart) {
        getStyleClass().addAll("column", "data-panel");
        MenuButton column = Controls.menu("data-check", "", () -> columns(model));
        column.setMinWidth(0);
        Controls.showWhen(column, model.hasColumns);
        ListArea list = new ListArea("data-list", TEXT.get("list"), TEXT.get("list.prompt"), 2);
        list.content().addListener((unused, old, text) -> {
            if (!text.equals(model.request.get().list())) {
                model.change(request -> request.withList(text));
            }
        });
        TextField tolerance = ReadingControls.field(
                "data-tolerance",
                TEXT.get("tolerance"),
                "",
                4,
                typed -> app.attempt(() -> model.change(request -> request.withTolerance(Output.tolerance(typed)))));
        Label label = Controls.text(TEXT.get("tolerance"), "muted");
        label.setLabelFor(tolerance);
        Runnable update = () -> {
            Request request = model.request.get();
            Column checked = model.column(Setting.CHECK);
            column.setText(
                    checked == null
                            ? TEXT.get("check.choose")
                            : TEXT.get("check.column", ReadingControls.brief(checked.title())));
            list.fill(request.list());
            ReadingControls.fill(tolerance, Digits.of(request.tolerance()));
        };
        model.request.addListener((unused, old, next) -> update.run());
        model.outcome.addListener((unused, old, next) -> update.run());
        getChildren().addAll(column, list, new VerdictView(app, model, chart), Controls.row(label, tolerance));
    }

    private static List<MenuItem> columns(DataModel model) {
        List<MenuItem> items = ReadingControls.columns(model, Setting.CHECK);
        items.add(
                0,
                Controls.choice(
                        TEXT.get("check.none"),
                        model.column(Setting.CHECK) == null,
                        () -> model.change(request -> request.with(Setting.CHECK, null))));
        return items;
    }
}
