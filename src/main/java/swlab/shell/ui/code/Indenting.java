package swlab.shell.ui.code;

import java.util.regex.Pattern;
import javafx.scene.control.IndexRange;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.TwoDimensional.Bias;

/** What Enter, Tab, Backspace and a closing brace do to the indentation in the editor. */
final class Indenting {
    private static final String SPACES = "    ";
    private static final Pattern OPENS_BLOCK = Pattern.compile("(?!\\s*(#|//)).*[:{(\\[]\\s*((#|//).*)?");
    private static final Pattern LINE_START = Pattern.compile("(?m)^(?=.)");
    private static final Pattern ONE_LEVEL = Pattern.compile("(?m)^(\t| {1,4})");

    private final CodeArea area;

    Indenting(CodeArea area) {
        this.area = area;
    }

    /** The new line starts under the old one, or one level deeper if that opens a block. */
    void newLine() {
        String before = beforeCaret();
        String indent =
                before.substring(0, before.length() - before.stripLeading().length());
        String deeper = OPENS_BLOCK.matcher(before).matches() ? level() : "";
        int end = area.getSelection().getEnd();
        boolean betweenBraces = before.endsWith("{") && area.getText().startsWith("}", end);
        // Undo then takes back a line at a time.
        area.getUndoManager().preventMerge();
        area.replaceSelection("\n" + indent + deeper + (betweenBraces ? "\n" + indent : ""));
        if (betweenBraces) {
            area.moveTo(area.getCaretPosition() - indent.length() - 1);
        }
        area.requestFollowCaret();
    }

    void indent() {
        if (area.getSelection().getLength() > 0) {
            changeLines(LINE_START, level());
        } else {
            area.replaceSelection(
                    level().equals(SPACES) ? SPACES.substring(beforeCaret().length() % 4) : level());
        }
    }

    void outdent() {
        changeLines(ONE_LEVEL, "");
    }

    /** Takes back one level if only indentation stands before the caret, and says whether it did. */
    boolean takeBackLevel() {
        String before = beforeCaret();
        if (before.isEmpty() || !before.isBlank() || area.getSelection().getLength() > 0) {
            return false;
        }
        int width = before.contains("\t") ? 1 : (before.length() - 1) % 4 + 1;
        area.deleteText(area.getCaretPosition() - width, area.getCaretPosition());
        return true;
    }

    /** Python does not let tabs and spaces be mixed, so a text that is indented with tabs stays that way. */
    private String level() {
        return area.getText().contains("\n\t") ? "\t" : SPACES;
    }

    private String beforeCaret() {
        int start = area.getSelection().getStart();
        return area.getText(start - area.offsetToPosition(start, Bias.Forward).getMinor(), start);
    }

    private void changeLines(Pattern old, String replacement) {
        IndexRange selection = area.getSelection();
        String text = area.getText();
        int start = text.lastIndexOf('\n', selection.getStart() - 1) + 1;
        int lineEnd = text.indexOf('\n', Math.max(selection.getStart(), selection.getEnd() - 1));
        int end = lineEnd < 0 ? text.length() : lineEnd;
        String changed = old.matcher(text.substring(start, end)).replaceAll(replacement);
        area.getUndoManager().preventMerge();
        area.replaceText(start, end, changed);
        area.getUndoManager().preventMerge();
        if (selection.getLength() > 0) {
            area.selectRange(start, start + changed.length());
        } else {
            area.moveTo(Math.max(start, selection.getStart() + changed.length() - (end - start)));
        }
    }
}
