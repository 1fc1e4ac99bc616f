package swlab.shell.ui.playground;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import swlab.engine.aggregation.AggregationCatalogue;
import swlab.engine.input.WindowSize;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.AlgorithmCatalogue;
import swlab.engine.picture.Face;
import swlab.engine.playback.Position;
import swlab.engine.scenario.Edits;
import swlab.engine.scenario.Scenario;
import swlab.engine.text.Messages;
import swlab.engine.value.NumberType;
import swlab.shell.ui.formula.FitTable;
import swlab.shell.ui.formula.FormulaDialog;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.player.Workspace;

/** The menus that choose what runs: example, aggregation, window and algorithms. */
final class Pickers {
    private static final Messages TEXT = Messages.of(Pickers.class);
    private static final List<String> WINDOWS =
            List.of("manual", "2", "3", "4", "5", "6", "8", "16", "100", "1000", "5s", "30s");
    private static final int COMMON_AGGREGATIONS = 6;
    private static final double EMS_FOR_TITLE = 15;

    private final App app;
    private final Workspace workspace;
    private final PickerActions choices;
    private final DoubleProperty room = new SimpleDoubleProperty();
    private final MenuButton examples =
            Controls.orIcon(Feather.BOOK_OPEN, Controls.menu("examples", "", this::exampleItems));
    private final MenuButton aggregation = Controls.menu("aggregation", "", this::aggregationItems);
    private final MenuButton window = Controls.menu("window", "", this::windowItems);
    private final MenuButton algorithm = Controls.menu("algorithm", "", this::algorithmItems);
    private final MenuButton rivals = Controls.menu("rivals", "", this::rivalItems);

    Pickers(App app, Workspace workspace) {
        this.app = app;
        this.workspace = workspace;
        this.choices = new PickerActions(app, workspace);
        for (MenuButton menu : buttons()) {
            menu.setAccessibleHelp(TEXT.get("picker." + menu.getId()));
        }
        examples.setMnemonicParsing(false);
        buttons().stream()
                .skip(1)
                .forEach(menu -> menu.widthProperty().addListener((property, old, now) -> nameExample()));
        room.addListener((property, old, now) -> nameExample());
        workspace.player().playback().addListener((property, old, now) -> label());
        label();
    }

    List<MenuButton> buttons() {
        return List.of(examples, aggregation, window, algorithm, rivals);
    }

    /** The width that the buttons may take on one line. */
    DoubleProperty room() {
        return room;
    }

    /** The first button names the scenario, as far as the others leave room. */
    private void nameExample() {
        double em = app.settings().em();
        double spare = room.get()
                - buttons().stream()
                        .skip(1)
                        .mapToDouble(menu -> menu.getWidth() + em)
                        .sum();
        String title = workspace.scenario().title();
        boolean named = !title.isBlank() && spare >= EMS_FOR_TITLE * em;
        examples.setText(named ? TEXT.get("examples.named", title) : TEXT.get("examples"));

        boolean cut = named && Face.SANS.width(examples.getText(), em) + 4 * em > spare;
        examples.setPrefWidth(cut ? spare : Region.USE_COMPUTED_SIZE);
    }

    private void label() {
        nameExample();
        Scenario scenario = workspace.scenario();
        List<String> titles = workspace.playback().runs().stream()
                .map(track -> track.algorithm().title())
                .toList();
        aggregation.setText(workspace.playback().aggregation().title()
                + (scenario.numbers() == NumberType.DOUBLE
                        ? ""
                        : " · " + TEXT.get("numbers.short." + scenario.numbers().id())));
        window.setText(windowTitle(scenario.window()));
        algorithm.setText(titles.get(0));
        rivals.setText(
                titles.size() == 1
                        ? TEXT.get("compare")
                        : titles.size() == 2
                                ? TEXT.get("versus", titles.get(1))
                                : TEXT.get("versus.many", titles.size() - 1));
    }

    private List<MenuItem> exampleItems() {
        List<MenuItem> items = new ArrayList<>();
        List<MenuItem> floats = new ArrayList<>();
        for (String name : Examples.names()) {
            Scenario example = Examples.read(name);
            (name.startsWith("float-") ? floats : items)
                    .add(Controls.item(example.title(), () -> workspace.open(example, Position.START)));
        }
        items.add(Controls.submenu(TEXT.get("examples.floats"), floats));
        return items;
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
        items.add(fitItem());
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

    private List<MenuItem> algorithmItems() {
        List<String> lanes = choices.lanes();
        List<MenuItem> items = new ArrayList<>();
        for (Algorithm each : AlgorithmCatalogue.all()) {
            List<String> wanted = new ArrayList<>(lanes);
            Collections.replaceAll(wanted, each.id(), lanes.get(0));
            wanted.set(0, each.id());
            wanted.removeIf(id -> AlgorithmCatalogue.find(id).isFaulty());
            items.add(Controls.choice(each.title(), each.id().equals(lanes.get(0)), () -> choices.lanes(wanted)));
        }
        items.add(new SeparatorMenuItem());
        items.add(new WhatIfMenu(app, workspace).menu());
        items.add(fitItem());
        return items;
    }

    private List<MenuItem> rivalItems() {
        List<String> lanes = choices.lanes();
        List<MenuItem> items = new ArrayList<>();
        items.add(
                Controls.choice(TEXT.get("compare.none"), lanes.size() == 1, () -> choices.lanes(lanes.subList(0, 1))));
        for (Algorithm each : AlgorithmCatalogue.all()) {
            List<String> wanted = new ArrayList<>(lanes);
            if (!wanted.remove(each.id())) {

                wanted.add(each.id());
            }
            if (!each.id().equals(lanes.get(0))) {
                items.add(Controls.check(each.title(), lanes.contains(each.id()), unused -> choices.lanes(wanted)));
            }
        }
        return items;
    }

    private MenuItem fitItem() {
        return Controls.item(TEXT.get("fit"), () -> FitTable.show(app, workspace));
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
