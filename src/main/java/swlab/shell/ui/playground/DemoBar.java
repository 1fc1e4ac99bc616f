package swlab.shell.ui.playground;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import swlab.engine.playback.Position;
import swlab.engine.scenario.Scenario;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.player.Workspace;

/** A button for each of the three demos, and a menu of the other examples. Where room is short, the menu has them all. */
final class DemoBar extends HBox {
    private static final Messages TEXT = Messages.of(DemoBar.class);

    private final Workspace workspace;
    private final Map<String, Scenario> demos = new LinkedHashMap<>();
    private final Map<String, ToggleButton> buttons = new LinkedHashMap<>();
    private final BooleanProperty folded = new SimpleBooleanProperty();

    DemoBar(Workspace workspace) {
        this.workspace = workspace;
        getStyleClass().add("row");
        for (String name : Examples.demos()) {
            demos.put(name, Examples.read(name));
            ToggleButton button = new ToggleButton(TEXT.get("demo." + name));
            button.setId("demo-" + name.replace(".swl", ""));
            button.setMinWidth(USE_PREF_SIZE);
            button.setOnAction(event -> {
                mark();
                workspace.open(Examples.read(name), Position.START);
            });
            Controls.showWhen(button, folded.not());
            buttons.put(name, Controls.explained(button, TEXT.get("demo." + name + ".help")));
        }
        MenuButton more =
                Controls.orIcon(Feather.BOOK_OPEN, Controls.menu("examples", TEXT.get("examples.more"), this::items));
        folded.addListener((property, old, now) -> more.setText(TEXT.get(now ? "examples" : "examples.more")));
        getChildren().addAll(buttons.values());
        getChildren().add(Controls.explained(more, TEXT.get("examples.help")));
        workspace.player().playback().addListener((property, old, now) -> mark());
        mark();
    }

    BooleanProperty folded() {
        return folded;
    }

    /** The words of its controls, when it is folded or when it is not. */
    List<String> words(boolean whenFolded) {
        return whenFolded
                ? List.of(TEXT.get("examples"))
                : Stream.concat(
                                buttons.values().stream().map(ToggleButton::getText),
                                Stream.of(TEXT.get("examples.more")))
                        .toList();
    }

    /** A demo stays marked while the user plays with it, as long as its algorithm is still there. */
    private void mark() {
        Scenario open = Examples.translated(workspace.scenario());
        demos.forEach((name, demo) -> requireNonNull(buttons.get(name))
                .setSelected(open.title().equals(demo.title())
                        && open.algorithms().contains(demo.algorithms().get(0))));
    }

    private List<MenuItem> items() {
        List<MenuItem> items = new ArrayList<>();
        if (folded.get()) {
            buttons.values()
                    .forEach(button -> items.add(Controls.choice(button.getText(), button.isSelected(), button::fire)));
            items.add(new SeparatorMenuItem());
        }
        List<MenuItem> floats = new ArrayList<>();
        Examples.names().stream().skip(demos.size()).forEach(name -> {
            Scenario example = Examples.read(name);
            (name.startsWith("float-") ? floats : items)
                    .add(Controls.choice(
                            example.title(),
                            example.title().equals(workspace.scenario().title()),
                            () -> workspace.open(example, Position.START)));
        });
        items.add(Controls.submenu(TEXT.get("examples.floats"), floats));
        return items;
    }
}
