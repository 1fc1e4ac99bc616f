package swlab.shell.ui.playground;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import swlab.engine.aggregation.Trait;
import swlab.engine.input.Token;
import swlab.engine.input.ValueList;
import swlab.engine.input.WindowSize;
import swlab.engine.picture.Face;
import swlab.engine.playback.Frame;
import swlab.engine.playback.Playback;
import swlab.engine.scenario.Command;
import swlab.engine.text.Messages;
import swlab.engine.value.Cut;
import swlab.engine.value.Element;
import swlab.engine.value.NumberType;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Shortcut;
import swlab.shell.ui.player.Workspace;

/** The value field with Push, Pop and Random, and the awkward floats that are one click away. */
final class ValueControls {
    private static final Messages TEXT = Messages.of(ValueControls.class);

    /** In a window up to this size, enough values follow an awkward one to push it out again. */
    private static final int LARGEST_WINDOW_FLUSHED = 12;

    private final App app;
    private final Workspace workspace;
    private final Random random = new Random();
    private final TextField field = Controls.field("value", TEXT.get("value"), "");

    ValueControls(App app, Workspace workspace) {
        this.app = app;
        this.workspace = workspace;
        field.setOnAction(event -> push());
        Controls.explained(field, TEXT.get("value.help"));
        field.setAccessibleText(TEXT.get("value"));
        field.setAccessibleHelp(TEXT.get("value.help"));
        field.promptTextProperty()
                .bind(workspace
                        .player()
                        .frame()
                        .flatMap(frame ->
                                field.prefColumnCountProperty().map(columns -> prompt(frame, columns.intValue()))));
        // In an empty field Space plays, and must not also be typed.
        field.addEventFilter(KeyEvent.KEY_TYPED, typed -> {
            if (field.getLength() == 0 && typed.getCharacter().equals(" ")) {
                typed.consume();
            }
        });
    }

    HBox row() {
        return Controls.row(
                field,
                Controls.explained(Controls.button("push", "Push", this::push), TEXT.get("push.help")),
                Controls.explained(Controls.button("pop", "Pop", workspace::pop), TEXT.get("pop.help")),
                Controls.explained(
                        Controls.orIcon(
                                Feather.SHUFFLE, Controls.button("random", TEXT.get("random"), this::pushRandom)),
                        TEXT.get("random.help")),
                undoButtons());
    }

    /** Shown while the run is about rounding, if there is room. */
    HBox awkwardValues(ObservableValue<Boolean> roomy) {
        HBox row = Controls.styled(Controls.row(), "awkward");
        for (String value : List.of("1e20", "NaN")) {
            row.getChildren()
                    .add(Controls.explained(
                            Controls.button("try-" + value, TEXT.get("try", value), () -> passThrough(value)),
                            TEXT.get("try.help", value)));
        }
        Controls.showWhen(
                row,
                Bindings.createBooleanBinding(
                        () -> roomy.getValue() && isAboutRounding(workspace.playback()),
                        roomy,
                        workspace.player().playback()));
        return row;
    }

    private static boolean isAboutRounding(Playback run) {
        return run.hasReference()
                && run.scenario().numbers() != NumberType.INTEGER
                && run.aggregation().is(Trait.INVERTIBLE)
                && (run.mayRound() || run.scenario().algorithms().contains("running"));
    }

    List<Shortcut> shortcuts() {
        return List.of(
                Shortcut.of(TEXT.get("key.value"), field::requestFocus, "Shortcut+L"),
                Shortcut.of("Pop", workspace::pop, "P"),
                Shortcut.of(TEXT.get("key.random"), this::pushRandom, "R"),
                Shortcut.of(TEXT.get("undo"), workspace::undo, "Shortcut+Z"),
                Shortcut.of(TEXT.get("redo"), workspace::redo, "Shortcut+Y", "Shortcut+Shift+Z"));
    }

    /** Typing a number anywhere starts a value. */
    void catchTyping(KeyEvent typed) {
        if (!(typed.getTarget() instanceof TextInputControl)
                && !typed.isShortcutDown()
                && typed.getCharacter().matches("[0-9\\[-]")) {
            field.requestFocus();
            field.end();
            field.appendText(typed.getCharacter());
            typed.consume();
        }
    }

    /** An empty field shows the value that Push would take from the stream. The field would cut a long one off. */
    private static String prompt(Frame frame, int columns) {
        List<Element> stream = frame.playback().operations().elements();
        if (frame.end() == stream.size()) {
            return TEXT.get("value.prompt");
        }
        String next = stream.get(frame.end()).text();
        String full = TEXT.get("value.next", next);
        double room = Face.SANS.width("W", columns);
        return Face.SANS.width(full, 1) <= room ? full : Cut.middle(next, (int) (room / Face.SANS.width("0", 1)));
    }

    /** Undo keeps its room while it is hidden, so that Play does not move at the first change. */
    private HBox undoButtons() {
        Button undo = Controls.iconButton("undo", Feather.CORNER_UP_LEFT, TEXT.get("undo"), workspace::undo);
        Button redo = Controls.iconButton("redo", Feather.CORNER_UP_RIGHT, TEXT.get("redo"), workspace::redo);
        undo.visibleProperty().bind(workspace.revision().map(unused -> workspace.canUndo()));
        Controls.showWhen(redo, workspace.revision().map(unused -> workspace.canRedo()));
        return new HBox(Controls.styled(undo, "flat"), Controls.styled(redo, "flat"));
    }

    private void push() {
        String typed = field.getText();
        if (typed.isBlank()) {
            workspace.pushNext(() -> {
                field.requestFocus();
                app.tell(TEXT.get("value.none"));
            });
            return;
        }
        field.requestFocus();
        app.attempt(() -> {
            Command push = new Command.Push(ValueList.typed(typed), 0);
            field.clear();
            workspace.perform(push, () -> {
                if (field.getLength() == 0) {
                    field.appendText(typed);
                }
            });
        });
    }

    private void pushRandom() {
        String value = workspace.playback().aggregation().is(Trait.AS_TYPED)
                ? Character.toString('a' + random.nextInt(26))
                : Integer.toString(1 + random.nextInt(20));
        workspace.perform(new Command.Push(List.of(Token.of(value)), 0), () -> {});
    }

    private void passThrough(String value) {
        List<Token> tokens = new ArrayList<>(List.of(Token.of(value)));
        if (workspace.scenario().window() instanceof WindowSize.Count count
                && count.values() <= LARGEST_WINDOW_FLUSHED) {
            tokens.addAll(Collections.nCopies(count.values(), Token.of("1")));
        }
        workspace.player().toEnd();
        workspace.perform(new Command.Push(tokens, 0), () -> {});
    }
}
