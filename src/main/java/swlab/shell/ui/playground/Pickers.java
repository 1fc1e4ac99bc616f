package swlab.shell.ui.playground;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import swlab.engine.aggregation.AggregationCatalogue;
import swlab.engine.input.WindowSize;
import swlab.engine.scenario.Edits;
import swlab.engine.scenario.Scenario;
import swlab.engine.text.Messages;
import swlab.engine.value.NumberType;
import swlab.shell.ui.formula.FormulaDialog;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.player.Workspace;

/** The menus that choose the aggregation and the window. */
final class Pickers {
    private static final Messages TEXT = Messages.of(Pickers.class);
    private static final List<String> WINDOWS =
            List.of("manual", "2", "3", "4", "5", "6", "8", "16", "100", "1000", "5s", "30s");
    private static final int COMMON_AGGREGATIONS = 6;

    private final App app;
    private final Workspace workspace;
    private final PickerActions choices;
    private final MenuButton aggregation = Controls.menu("aggregation", "", this::aggregationItems);
    private final MenuButton window = Controls.menu("window", "", this::windowItems);

    Pickers(App app, Workspace workspace) {
        this.app = app;
        this.workspace = workspace;
        this.choices = new PickerActions(app, workspace);
        buttons().forEach(menu -> Controls.explained(menu, TEXT.get("picker." + menu.getId() + ".help")));
        workspace.player().playback().addListener((property, old, now) -> label());
        label();
    }

    List<MenuButton> buttons() {
        return List.of(aggregation, window);
    }

    private void label() {
        Scenario scenario = workspace.scenario();
        aggregation.setText(workspace.playback().aggregation().title()
                + (scenario.numbers() == NumberType.DOUBLE
                        ? ""
                        : " · " + TEXT.get("numbers.short." + scenario.numbers().id())));
        window.setText(windowTitle(scenario.window()));
    }

    private List<MenuItem> aggregationItems() {
        Scenario scenario = workspace.scenario();
        String current = workspace.playback().aggregation().name();
        List<MenuItem> all = AggregationCatalogue.all(scenario.numbers()).stream()
                .map(each ->
                        Controls.choice(each.title(), each.name().equals(current), () -> choices.aggregation(each)))
                .toList();
        List<MenuItem> items = new ArrayList<>(all.subList(0, COMMON_AGGREGATIONS));
        items.add(Controls.submenu(TEXT.get("aggregation.more"), all.subList(COMMON_AGGREGATIONS, all.size())));
        items.add(Controls.item(TEXT.get("aggregation.own"), () -> FormulaDialog.show(app, workspace)));
        items.add(new SeparatorMenuItem());
        for (NumberType type : NumberType.values()) {
            items.add(Controls.choice(
                    TEXT.get("numbers." + type.id()), scenario.numbers() == type, () -> choices.numbers(type)));
        }
        items.add(new SeparatorMenuItem());
        items.add(choices.fitItem());
        return items;
    }

    private List<MenuItem> windowItems() {
        List<MenuItem> items = new ArrayList<>();
        for (String text : WINDOWS) {
            WindowSize size = WindowSize.parse(text);
            items.add(Controls.choice(
                    size instanceof WindowSize.Manual ? TEXT.get("window.manual.item") : windowTitle(size),
                    size.equals(workspace.scenario().window()),
                    () -> chooseWindow(size)));
        }
        items.add(Controls.item(TEXT.get("window.other"), this::askWindow));
        return items;
    }

    private void chooseWindow(WindowSize size) {
        workspace.change(old -> Edits.withoutSurplusPops(old.withWindow(size)));
    }

    private void askWindow() {
        TextField field = Controls.field("window-size", TEXT.get("picker.window"), "12, 500ms, 2m");
        VBox content = Controls.column(new Label(TEXT.get("window.help")));
        Runnable close = app.showSheet(TEXT.get("picker.window"), content);
        Runnable use = () -> app.attempt(() -> {
            WindowSize size = WindowSize.parse(field.getText());
            close.run();
            chooseWindow(size);
        });
        field.setOnAction(event -> use.run());
        content.getChildren()
                .add(Controls.row(
                        Controls.growing(field), Controls.primary("window-use", TEXT.get("window.use"), use)));
        field.requestFocus();
    }

    private static String windowTitle(WindowSize size) {
        return size instanceof WindowSize.Manual
                ? TEXT.get("window.manual")
                : TEXT.get(
                        "window",
                        size instanceof WindowSize.Count count ? Messages.count(count.values()) : size.text());
    }
}
