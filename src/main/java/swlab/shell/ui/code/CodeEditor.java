package swlab.shell.ui.code;

import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import org.fxmisc.flowless.VirtualizedScrollPane;
import swlab.engine.text.Messages;
import swlab.feature.code.CodeError;
import swlab.feature.code.problem.Language;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Settings;
import swlab.shell.ui.kit.TextBox;

/**
 * An editor for a solution in Java or Python. The highlighting editor tells a screen reader nothing, so a plain text area
 * can take its place. Lines count from 1, and any edit takes away the lit line and the underlining.
 */
public final class CodeEditor extends StackPane {
    private static final Messages TEXT = Messages.of(CodeEditor.class);
    private static final String PLAIN_SETTING = "code.plainEditor";

    private final RichEditor rich = new RichEditor();
    private final TextBox box = new TextBox();
    private final StringProperty text = new SimpleStringProperty("");
    private final BooleanProperty plain = new SimpleBooleanProperty();

    public CodeEditor(Settings settings) {
        getStyleClass().add("code-editor");
        Controls.addStyles(this, CodeEditor.class, "code.css");
        setMinSize(0, 0);
        rich.setId("editor");
        box.setId("plain-editor");
        for (Node area : List.of(rich, box)) {
            area.setAccessibleText(TEXT.get("editor"));
        }
        rich.setAccessibleHelp(TEXT.get("editor.help"));
        Label prompt = Controls.text(TEXT.get("editor.prompt"), "muted", "editor-prompt");
        setAlignment(prompt, Pos.TOP_LEFT);
        prompt.setMouseTransparent(true);
        prompt.visibleProperty().bind(text.isEmpty());
        rich.multiPlainChanges().subscribe(changes -> text.set(rich.getText()));
        box.textProperty().addListener((property, old, now) -> replace(now));
        box.editableProperty().bind(rich.editableProperty());
        text.addListener((property, old, now) -> fillBox());
        VirtualizedScrollPane<RichEditor> scrolling = new VirtualizedScrollPane<>(rich);
        getChildren().setAll(scrolling, prompt);
        plain.addListener((property, old, now) -> {
            settings.remember(PLAIN_SETTING, now ? "true" : "");
            getChildren().set(0, now ? box : scrolling);
            fillBox();
        });
        plain.set(!settings.recall(PLAIN_SETTING).isEmpty());
    }

    public ReadOnlyStringProperty text() {
        return text;
    }

    /** Whether the plain text area is shown. The choice is remembered for every editor. */
    public BooleanProperty plain() {
        return plain;
    }

    public BooleanProperty editable() {
        return rich.editableProperty();
    }

    /** Begins another text, to which undo cannot bring back the one before. */
    public void load(String source, Language language) {
        rich.setLanguage(language);
        replace(source);
        rich.getUndoManager().forgetHistory();
    }

    /** Changes the whole text as one edit that can be undone. */
    public void replace(String source) {
        if (!source.equals(rich.getText())) {
            rich.getUndoManager().preventMerge();
            rich.replaceText(source);
            rich.getUndoManager().preventMerge();
            rich.moveTo(0);
            rich.showParagraphAtTop(0);
        }
    }

    /** Marks the line that is running; 0 marks none. */
    public void light(int line) {
        rich.light(line);
        if (plain.get() && rich.has(line) && !box.isFocused()) {
            int start = rich.getAbsolutePosition(line - 1, 0);
            box.selectRange(start + rich.getParagraphLength(line - 1), start);
        }
    }

    /** Underlines these errors, and no others. */
    public void underline(List<CodeError> errors) {
        rich.clearMarks();
        errors.forEach(rich::underline);
    }

    /** Takes the focus, with the caret at the end of a line. */
    public void goTo(int line) {
        if (rich.has(line)) {
            rich.moveTo(line - 1, rich.getParagraphLength(line - 1));
            rich.requestFollowCaret();
            box.positionCaret(rich.getCaretPosition());
        }
        (plain.get() ? box : rich).requestFocus();
    }

    /** Moves the focus on to the next control, if the editor has it. */
    public void leave() {
        if (rich.isFocused()) {
            rich.leave(false);
        }
    }

    /** Call it when the editor is no longer needed, or its caret's timer keeps it alive. */
    public void dispose() {
        rich.dispose();
    }

    private void fillBox() {
        if (plain.get() && !box.getText().equals(text.get())) {
            box.setText(text.get());
        }
    }
}
