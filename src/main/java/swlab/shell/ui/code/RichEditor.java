package swlab.shell.ui.code;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.wellbehaved.event.EventPattern;
import org.fxmisc.wellbehaved.event.InputMap;
import org.fxmisc.wellbehaved.event.Nodes;
import swlab.feature.code.CodeError;
import swlab.feature.code.problem.Language;
import swlab.shell.ui.kit.Controls;

/** The text area that highlights, indents and numbers its lines. Lines count from 1, and 0 is no line. */
final class RichEditor extends CodeArea {
    private final Indenting indenting = new Indenting(this);
    private Language language = Language.PYTHON;
    private int litLine;

    /** Tab indents only once the user has begun to work here, so that tabbing through the screen is not trapped. */
    private boolean tabIndents;

    RichEditor() {
        setAccessibleRole(AccessibleRole.TEXT_AREA);
        // Otherwise new text would take on the marks of the line that it is typed in.
        setUseInitialStyleForInsertion(true);
        setParagraphGraphicFactory(RichEditor::lineNumber);
        Nodes.addInputMap(this, InputMap.ignore(EventPattern.keyPressed(KeyCode.TAB, KeyCombination.SHIFT_ANY)));
        addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        addEventFilter(KeyEvent.KEY_TYPED, typed -> {
            if (isEditable()
                    && language == Language.JAVA
                    && typed.getCharacter().equals("}")) {
                indenting.takeBackLevel();
            }
        });
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> tabIndents = true);
        focusedProperty().addListener((property, old, now) -> tabIndents &= now);
        multiPlainChanges().subscribe(changes -> clearMarks());
    }

    void setLanguage(Language value) {
        language = value;
        clearMarks();
    }

    void light(int line) {
        markLine(litLine, "lit-line", false);
        litLine = line;
        markLine(line, "lit-line", true);
        reveal(line);
    }

    /** An error without columns in its line has the whole line underlined. */
    void underline(CodeError error) {
        int line = error.line();
        if (!has(line)) {
            return;
        }
        String text = getText(line - 1);
        int indent = text.length() - text.stripLeading().length();
        boolean placed = error.column() >= 1 && error.column() < Math.min(error.endColumn(), text.length() + 1);
        int from = placed ? error.column() - 1 : indent;
        int to = placed ? Math.min(text.length(), error.endColumn() - 1) : text.length();
        StyleSpans<Collection<String>> spans = getStyleSpans(line - 1, from, to);
        setStyleSpans(line - 1, from, spans.mapStyles(styles -> with(styles, "flawed", true)));
        markLine(line, "flawed-line", true);
    }

    void reveal(int line) {
        if (has(line) && getHeight() > 0) {
            // With the next line, which is where a run usually goes on.
            boolean below = !getVisibleParagraphs().isEmpty() && line - 1 > firstVisibleParToAllParIndex();
            showParagraphInViewport(below && has(line + 1) ? line : line - 1);
        }
    }

    void leave(boolean backwards) {
        tabIndents = false;
        fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, backwards, false, false, false));
    }

    boolean has(int line) {
        return line >= 1 && line <= getParagraphs().size();
    }

    void clearMarks() {
        litLine = 0;
        for (int i = 0; i < getParagraphs().size(); i++) {
            if (!getParagraph(i).getParagraphStyle().isEmpty()) {
                setParagraphStyle(i, List.of());
            }
        }
        setStyleSpans(0, Highlighter.spans(getText(), language));
    }

    private void markLine(int line, String style, boolean marked) {
        if (has(line)) {
            setParagraphStyle(line - 1, with(getParagraph(line - 1).getParagraphStyle(), style, marked));
        }
    }

    private static Collection<String> with(Collection<String> styles, String style, boolean included) {
        return Stream.concat(
                        styles.stream().filter(each -> !each.equals(style)), included ? Stream.of(style) : Stream.of())
                .toList();
    }

    private void press(KeyEvent key) {
        KeyCode code = key.getCode();
        if (code == KeyCode.ESCAPE || (code == KeyCode.TAB && key.isControlDown())) {
            key.consume();
            leave(key.isShiftDown());
            return;
        }
        tabIndents |= code != KeyCode.TAB && !code.isModifierKey();
        if (!isEditable() || key.isShortcutDown() || key.isAltDown()) {
            return;
        }
        if (code == KeyCode.TAB && tabIndents) {
            key.consume();
            (key.isShiftDown() ? (Runnable) indenting::outdent : (Runnable) indenting::indent).run();
        } else if (code == KeyCode.ENTER) {
            key.consume();
            indenting.newLine();
        } else if (code == KeyCode.BACK_SPACE && indenting.takeBackLevel()) {
            key.consume();
        }
    }

    private static Node lineNumber(int index) {
        return Controls.styled(new Label(Integer.toString(index + 1)), "line-number");
    }
}
