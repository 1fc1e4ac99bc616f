package swlab.shell.ui.data;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.AlgorithmCatalogue;
import swlab.engine.text.Messages;
import swlab.feature.csv.Column;
import swlab.feature.csv.Setting;
import swlab.feature.data.Rolling;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;

/** What to compute: the columns, the aggregation, the window and the algorithm. */
final class RollingBar extends FlowPane {
    private static final Messages TEXT = Messages.of(RollingBar.class);

    private final DataModel model;
    private final MenuButton aggregation;
    private final MenuButton value;
    private final TextField window;
    private final MenuButton time;
    private final MenuButton by;
    private final MenuButton algorithm;
    private final BooleanProperty canGroup = new SimpleBooleanProperty();

    RollingBar(App app, DataModel model) {
        this.model = model;
        getStyleClass().add("flow");
        aggregation = Controls.menu(
                "data-aggregation",
                "",
                () -> ReadingControls.aggregations(
                        rolling().aggregation(),
                        chosen -> roll(new Rolling(chosen, rolling().window()))));
        value = Controls.menu("data-value", "", () -> ReadingControls.columns(model, Setting.VALUE));
        window = Controls.explained(
                ReadingControls.field(
                        "data-window",
                        TEXT.get("window.help"),
                        "3, 30s",
                        4,
                        typed -> app.attempt(() -> {
                            ReadingControls.fill(field(), rolling().window().text());
                            roll(Rolling.of(rolling().aggregation().id(), typed));
                        })),
                TEXT.get("window.help"));
        time = Controls.menu("data-time", "", this::times);
        by = Controls.menu("data-by", "", this::keys);
        algorithm = Controls.menu("data-algorithm", "", this::algorithms);
        aggregation.setAccessibleHelp(TEXT.get("aggregation"));
        Controls.showWhen(value, model.hasColumns);
        Controls.showWhen(time, model.hasColumns);
        Controls.showWhen(by, canGroup);
        Label label = new Label(TEXT.get("window"));
        label.setLabelFor(window);
        getChildren().addAll(aggregation, value, Controls.row(label, window), time, by, algorithm);
        model.request.addListener((unused, old, next) -> update());
        model.outcome.addListener((unused, old, next) -> update());
        update();
    }

    private TextField field() {
        return window;
    }

    private Rolling rolling() {
        return model.request.get().rolling();
    }

    private void roll(Rolling rolling) {
        model.change(request -> request.withRolling(rolling));
    }

    private void update() {
        String id = model.request.get().algorithm();
        aggregation.setText(rolling().aggregation().title());
        value.setText(TEXT.get("of", title(Setting.VALUE, "…")));
        ReadingControls.fill(window, rolling().window().text());
        time.setText(TEXT.get(
                sorts() ? "time.sorted" : "time", title(Setting.TIME, rolling().isTimed() ? "…" : TEXT.get("none"))));
        canGroup.set(
                model.request.get().options().has(Setting.BY) || !keyColumns().isEmpty());
        by.setText(model.column(Setting.BY) == null ? TEXT.get("by.none") : TEXT.get("by", title(Setting.BY, "")));
        algorithm.setText(
                id.isEmpty() ? TEXT.get("careful") : AlgorithmCatalogue.find(id).title());
    }

    private String title(Setting setting, String otherwise) {
        Column column = model.column(setting);
        return column == null ? otherwise : ReadingControls.brief(column.title());
    }

    private List<MenuItem> times() {
        List<MenuItem> items = ReadingControls.columns(model, Setting.TIME);
        items.add(
                0,
                Controls.choice(
                        TEXT.get("noTime"),
                        model.column(Setting.TIME) == null,
                        () -> model.change(request -> request.byCount().with(Setting.TIME, "none"))));
        items.add(new SeparatorMenuItem());
        items.add(Controls.choice(
                TEXT.get("sort"),
                sorts(),
                () -> model.change(request -> request.with(Setting.SORT, sorts() ? null : "yes"))));
        return items;
    }

    private boolean sorts() {
        return model.request.get().options().has(Setting.SORT);
    }

    /** Returns the columns that are not used for anything else. */
    private List<Column> keyColumns() {
        DataModel.Outcome outcome = model.outcome.get();
        List<Column> free =
                new ArrayList<>(outcome == null ? List.of() : outcome.reading().columns());
        Stream.of(Setting.VALUE, Setting.TIME, Setting.CHECK).forEach(part -> free.remove(model.column(part)));
        return free;
    }

    private List<MenuItem> keys() {
        List<MenuItem> items = new ArrayList<>();
        for (Column column : keyColumns()) {
            String text = TEXT.get("by.item", ReadingControls.brief(column.title()));
            items.add(Controls.choice(
                    text, column.equals(model.column(Setting.BY)), () -> model.choose(Setting.BY, column)));
        }
        items.add(
                0,
                Controls.choice(
                        TEXT.get("by.noneItem"),
                        model.column(Setting.BY) == null,
                        () -> model.change(request -> request.with(Setting.BY, null))));
        return items;
    }

    private List<MenuItem> algorithms() {
        String current = model.request.get().algorithm();
        List<MenuItem> items = new ArrayList<>();
        items.add(Controls.choice(
                TEXT.get("careful.long"), current.isEmpty(), () -> model.change(request -> request.withAlgorithm(""))));
        items.add(new SeparatorMenuItem());
        for (Algorithm each : AlgorithmCatalogue.all()) {
            MenuItem item = Controls.choice(
                    each.title(),
                    each.id().equals(current),
                    () -> model.change(request -> request.withAlgorithm(each.id())));
            item.setDisable(each.refusal(rolling().aggregation()) != null);
            items.add(item);
        }
        return items;
    }
}
