package swlab.shell.ui;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javafx.event.ActionEvent;
import javafx.event.EventType;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TableCell;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import org.fxmisc.richtext.CodeArea;
import swlab.shell.ui.kit.PictureView;

/** Clicks and types at random. It fires events itself, because a robot would need minutes for as many. */
public final class Monkey {
    private static final List<String> TEXTS = List.of(
            "5",
            "-3",
            "0.1 0.3",
            "1e20",
            "NaN",
            "1..12",
            "[1,3,-1]",
            "a b",
            "",
            "pop",
            "30s",
            "2",
            "1,5",
            "\"",
            "∞",
            "1e999",
            "9..",
            "<b>",
            "0");
    private static final List<KeyCode> KEYS = List.of(
            KeyCode.RIGHT,
            KeyCode.LEFT,
            KeyCode.UP,
            KeyCode.DOWN,
            KeyCode.PAGE_DOWN,
            KeyCode.PAGE_UP,
            KeyCode.HOME,
            KeyCode.END,
            KeyCode.SPACE,
            KeyCode.ENTER,
            KeyCode.TAB,
            KeyCode.ESCAPE,
            KeyCode.F1,
            KeyCode.F5,
            KeyCode.PERIOD,
            KeyCode.BACK_SPACE);

    /** Rebuilding every screen or opening a million operations would leave little time for anything else. */
    private static final int SLOW_ITEM_ODDS = 6;

    private final Driver app;
    private final Random random;
    private final Set<String> visited = new TreeSet<>();

    public Monkey(Driver app, long seed) {
        this.app = app;
        this.random = new Random(seed);
    }

    /** The simple names of the screens it has been on, and "presenting" and "sheet". */
    public Set<String> visited() {
        return visited;
    }

    /** Does one thing, and fails if that throws or the FX thread does not answer. */
    public void act() {
        app.get(() -> {
            Scene scene = app.scene();
            visited.add(app.shell().screen().getClass().getSimpleName());
            Stream.of("presenting", "sheet")
                    .filter(id -> scene.lookup("#" + id) != null)
                    .forEach(visited::add);
            if (random.nextInt(5) < 2) {
                press(scene);
            } else {
                use(pick(Tour.live(scene.getRoot()).filter(Monkey::isUsable).toList()));
            }
            scene.getRoot().applyCss();
            scene.getRoot().layout();
            return true;
        });
    }

    private void press(Scene scene) {
        KeyCode code =
                random.nextBoolean() ? pick(KEYS) : KeyCode.valueOf(Character.toString('A' + random.nextInt(26)));
        boolean shift = random.nextInt(8) == 0;
        boolean control = code != KeyCode.T && random.nextInt(6) == 0;
        Node target = requireNonNullElse(scene.getFocusOwner(), scene.getRoot());
        for (EventType<KeyEvent> type : List.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)) {
            target.fireEvent(new KeyEvent(type, "", "", code, shift, control, false, false));
        }
        List.copyOf(Window.getWindows()).stream()
                .filter(PopupWindow.class::isInstance)
                .forEach(Window::hide);
    }

    private void use(Node node) {
        node.requestFocus();
        if (node instanceof MenuButton menu) {
            menu.fireEvent(new javafx.event.Event(MenuButton.ON_SHOWING));
            choose(menu.getItems());
        } else if (node instanceof ButtonBase button) {
            button.fire();
        } else if (node instanceof TextInputControl text) {
            if (text.isEditable()) {
                text.replaceText(
                        text instanceof TextArea ? random.nextInt(text.getLength() + 1) : 0,
                        text.getLength(),
                        pick(TEXTS));
                text.fireEvent(new ActionEvent());
            }
        } else if (node instanceof CodeArea editor) {
            editor.insertText(random.nextInt(editor.getLength() + 1), pick(TEXTS));
        } else if (node instanceof ComboBox<?> box) {
            box.getSelectionModel().select(random.nextInt(box.getItems().size() + 1));
        } else {
            click(node);
        }
    }

    private void choose(List<MenuItem> items) {
        MenuItem item = items.isEmpty() ? new MenuItem() : pick(items);
        boolean slow =
                requireNonNullElse(item.getText(), "").matches(".*(million|Language|Sprache|theme|Design|ontrast).*");
        if (item.isDisable() || (slow && random.nextInt(SLOW_ITEM_ODDS) > 0)) {
            return;
        }
        if (item instanceof Menu submenu) {
            choose(submenu.getItems());
        } else {
            item.fire();
        }
    }

    private void click(Node node) {
        Bounds bounds = node.getLayoutBounds();
        Point2D at =
                node.localToScene(random.nextDouble() * bounds.getWidth(), random.nextDouble() * bounds.getHeight());
        for (EventType<MouseEvent> type :
                List.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED, MouseEvent.MOUSE_CLICKED)) {
            node.fireEvent(new MouseEvent(
                    type,
                    at.getX(),
                    at.getY(),
                    at.getX(),
                    at.getY(),
                    MouseButton.PRIMARY,
                    1,
                    false,
                    false,
                    false,
                    false,
                    type == MouseEvent.MOUSE_PRESSED,
                    false,
                    false,
                    false,
                    false,
                    true,
                    null));
        }
    }

    private static boolean isUsable(Node node) {
        return node instanceof ButtonBase
                || node instanceof TextInputControl
                || node instanceof ComboBox<?>
                || node instanceof CodeArea
                || node instanceof PictureView
                || (node instanceof TableCell<?, ?> cell && cell.getIndex() % 16 == 1);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
