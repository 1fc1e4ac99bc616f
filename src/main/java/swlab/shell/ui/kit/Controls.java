package swlab.shell.ui.kit;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Controls made the same way everywhere. Users' text may hold underscores, so none of them parses mnemonics. */
public final class Controls {
    private Controls() {}

    public static Button button(String id, String text, Runnable action) {
        Button button = named(new Button(text), id);
        button.setOnAction(event -> action.run());
        return button;
    }

    /** The one button that a view expects to be pressed next. */
    public static Button primary(String id, String text, Runnable action) {
        return styled(button(id, text, action), "accent");
    }

    /** A button that shows only an icon; its meaning is the tooltip and the accessible text. */
    public static Button iconButton(String id, Feather icon, String meaning, Runnable action) {
        Button button = styled(button(id, "", action), "button-icon");
        button.setGraphic(new FontIcon(icon));
        return explained(button, meaning);
    }

    /** In a window too narrow for its bar, the control shows the icon instead of its words, which become its tooltip. */
    public static <L extends Labeled> L orIcon(Feather icon, L control) {
        control.setGraphic(new FontIcon(icon));
        control.addEventHandler(MouseEvent.MOUSE_ENTERED, event -> {
            // A control that went through explained() has its tooltip already.
            if (control.getOnMouseEntered() == null) {
                boolean wordless = control.getContentDisplay() == ContentDisplay.GRAPHIC_ONLY;
                control.setTooltip(wordless ? new Tooltip(control.getText()) : null);
            }
        });
        return styled(control, "or-icon");
    }

    /** A menu whose items are made each time it opens, so they are never out of date. */
    public static MenuButton menu(String id, String text, Supplier<List<MenuItem>> items) {
        MenuButton menu = named(new MenuButton(text), id);
        menu.setOnShowing(event -> menu.getItems().setAll(items.get()));
        return menu;
    }

    public static MenuItem item(String text, Runnable action) {
        return wired(new MenuItem(text), action);
    }

    /** One of several choices. */
    public static MenuItem choice(String text, boolean chosen, Runnable action) {
        RadioMenuItem item = new RadioMenuItem(text);
        item.setSelected(chosen);
        return wired(item, action);
    }

    public static MenuItem check(String text, boolean checked, Consumer<Boolean> action) {
        CheckMenuItem item = new CheckMenuItem(text);
        item.setSelected(checked);
        return wired(item, () -> action.accept(!checked));
    }

    public static Menu submenu(String text, List<MenuItem> items) {
        Menu menu = new Menu(text);
        menu.setMnemonicParsing(false);
        menu.getItems().setAll(items);
        menu.setDisable(items.isEmpty());
        return menu;
    }

    public static TextField field(String id, String meaning, String prompt) {
        TextField field = new TextField();
        field.setId(id);
        field.setAccessibleText(meaning);
        field.setPromptText(prompt);
        return field;
    }

    /** Text that wraps and is never cut off. */
    public static Label text(String text, String... styles) {
        Label label = styled(new Label(text), styles);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    public static HBox row(Node... children) {
        return styled(new HBox(children), "row");
    }

    /** A row that continues on the next line when it runs out of room. */
    public static FlowPane flow(Node... children) {
        return styled(new FlowPane(children), "flow");
    }

    public static VBox column(Node... children) {
        return styled(new VBox(children), "column");
    }

    /** Pushes its neighbours in a row apart. */
    public static Region spacer() {
        return growing(new Region());
    }

    /** Takes the spare room of its row or column. */
    public static <N extends Node> N growing(N node) {
        HBox.setHgrow(node, Priority.ALWAYS);
        VBox.setVgrow(node, Priority.ALWAYS);
        return node;
    }

    /** Scrolls up and down, and fits the width. */
    public static Scroller scrolling(Node content) {
        Scroller pane = new Scroller();
        pane.setContent(content);
        pane.setFitToWidth(true);

        return pane;
    }

    public static <N extends Node> N styled(N node, String... styles) {
        node.getStyleClass().addAll(styles);
        return node;
    }

    /** Adds a style sheet that lies beside a class. */
    public static void addStyles(Parent parent, Class<?> owner, String file) {
        parent.getStylesheets()
                .add(requireNonNull(owner.getResource(file), file).toExternalForm());
    }

    /** Gives a control a tooltip, and words for a screen reader. */
    public static <C extends Control> C explained(C control, String meaning) {
        // Made on demand: a tooltip is a window, and dozens of them slow the start.
        control.setOnMouseEntered(event -> {
            if (control.getTooltip() == null) {
                control.setTooltip(tooltip());
            }
            boolean wordless = control instanceof Labeled labeled
                    && labeled.getContentDisplay() == ContentDisplay.GRAPHIC_ONLY
                    && !labeled.getText().isEmpty();
            control.getTooltip().setText(wordless ? ((Labeled) control).getText() + "\n" + meaning : meaning);
        });
        if (control instanceof Labeled labeled && !labeled.getText().isEmpty()) {
            control.setAccessibleHelp(meaning);
        } else {
            control.setAccessibleText(meaning);
        }
        return control;
    }

    /** An empty one, which comes soon and stays long enough for a sentence to be read. */
    static Tooltip tooltip() {
        Tooltip tooltip = new Tooltip();
        tooltip.setShowDelay(javafx.util.Duration.millis(400));
        tooltip.setShowDuration(javafx.util.Duration.seconds(30));
        tooltip.setWrapText(true);
        tooltip.setMaxWidth(520);
        return tooltip;
    }

    /** Hides a node, and gives up its room, while a condition does not hold. */
    public static void showWhen(Node node, ObservableValue<Boolean> condition) {
        node.visibleProperty().bind(condition);
        node.managedProperty().bind(condition);
    }

    /** Updates a node when it enters a scene, and at every change while it is in one. */
    public static void whileShown(Node node, Runnable update, ObservableValue<?>... sources) {
        InvalidationListener listener = (Observable source) -> {
            // Reading the value makes the next change fire again.
            Object unused = ((ObservableValue<?>) source).getValue();
            if (node.getScene() != null) {
                update.run();
            }
        };
        node.sceneProperty().addListener(listener);
        for (ObservableValue<?> source : sources) {
            // The listener is weak, because a source such as a setting outlives the node.
            source.addListener(new WeakInvalidationListener(listener));
        }
    }

    /** Runs an action when a node leaves its scene, so that it can stop its jobs or let go of a run. */
    public static void whenHidden(Node node, Runnable release) {
        node.sceneProperty().addListener((property, old, now) -> {
            if (now == null) {
                release.run();
            }
        });
    }

    public static void copy(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }

    /** Empty if the clipboard holds no text. */
    public static String pasted() {
        return requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
    }

    private static <B extends ButtonBase> B named(B button, String id) {
        button.setId(id);
        button.setMnemonicParsing(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        return button;
    }

    private static MenuItem wired(MenuItem item, Runnable action) {
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }
}
